"""MemoryOS's policies, as pure functions: pages and chains, segments and heat, the persona."""
