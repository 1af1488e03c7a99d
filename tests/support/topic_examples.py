"""Model-written exchanges on ten topics, each with three ways to describe its topic."""

TOPICS = [
    (
        ["the weather", "small talk about rain and temperatures", "forecast"],
        [
            ("Is it going to rain tomorrow?", "Showers in the morning, then sunny spells."),
            ("It's freezing outside today.", "Yes, minus four with a sharp north wind."),
        ],
    ),
    (
        ["cooking", "recipes and food", "anything about what to eat"],
        [
            ("How long do I boil spaghetti?", "About nine minutes in well salted water."),
            ("My sourdough never rises.", "Feed the starter the night before you bake."),
        ],
    ),
    (
        ["sports", "football", "the chat about last night's match"],
        [
            ("Did Arsenal win yesterday?", "They beat Chelsea 2-1 with a late goal."),
            ("That penalty was a joke.", "The referee will be criticised all season."),
        ],
    ),
    (
        ["the database migration", "SQL and schemas", "database work"],
        [
            ("The ALTER TABLE on orders timed out.", "Add the column as nullable, then backfill."),
            ("Can we move from MySQL to Postgres?", "Yes, pgloader copies tables and indexes."),
        ],
    ),
    (
        ["travel plans", "the trip to Japan", "flights and hotels"],
        [
            ("Book me a flight to Tokyo on 3 May.", "There is a direct one leaving at 11:40."),
            ("Where should we stay in Kyoto?", "A ryokan near Gion is handy for sightseeing."),
        ],
    ),
    (
        ["pets", "messages about my dog", "animals"],
        [
            ("My puppy keeps chewing the sofa.", "Give him chew toys and a longer walk."),
            ("When is the beagle due at the vet?", "His rabies booster is on Tuesday."),
        ],
    ),
    (
        ["money", "personal finance", "taxes and savings"],
        [
            (
                "Should I pay off the mortgage early?",
                "Compare its interest with what savings earn.",
            ),
            ("When is my tax return due?", "By 31 January, or there is a £100 fine."),
        ],
    ),
    (
        ["movies", "films and TV", "entertainment"],
        [
            ("Have you seen Dune: Part Two?", "Villeneuve's sequel is worth seeing at the cinema."),
            ("Recommend a series to binge.", "Try Severance; the first season has nine episodes."),
        ],
    ),
    (
        ["health", "medical questions", "my symptoms"],
        [
            ("I've had a headache for three days.", "See a doctor if ibuprofen does not help."),
            ("Is 140 over 90 high blood pressure?", "Yes, that counts as hypertension."),
        ],
    ),
    (
        ["the login bug", "authentication", "debugging sign-in errors"],
        [
            ("Users get a 401 after signing in.", "The session token expires too early."),
            ("The password reset link is broken.", "The OAuth redirect URL has a typo."),
        ],
    ),
]
