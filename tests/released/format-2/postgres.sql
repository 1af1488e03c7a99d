--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: memloft; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA memloft;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: all_analyses; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_analyses (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    terms bytea NOT NULL,
    passages bytea NOT NULL,
    traits bigint NOT NULL,
    vectors bytea
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_analyses ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_analyses ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_analyses ALTER COLUMN passages SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_analyses ALTER COLUMN vectors SET STATISTICS 0;


--
-- Name: all_branches; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_branches (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    conversation bigint NOT NULL,
    follows bigint NOT NULL,
    attached bigint NOT NULL,
    live bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_branches ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_citations; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_citations (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    derived bigint NOT NULL,
    source bigint NOT NULL,
    quote text COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_citations ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_citations ALTER COLUMN quote SET STATISTICS 0;


--
-- Name: all_counters; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_counters (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_counters ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_counters ALTER COLUMN name SET STATISTICS 0;


--
-- Name: all_dismissed_traits; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_dismissed_traits (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_dismissed_traits ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_dismissed_traits ALTER COLUMN name SET STATISTICS 0;


--
-- Name: all_documents; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_documents (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    address bigint NOT NULL,
    namespace text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    updated bigint NOT NULL,
    ttl bigint,
    expires bigint,
    value text NOT NULL COLLATE pg_catalog."C",
    search_by text COLLATE pg_catalog."C",
    terms bytea NOT NULL,
    vectors bytea
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN namespace SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN key SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN value SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN search_by SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_documents ALTER COLUMN vectors SET STATISTICS 0;


--
-- Name: all_entries; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_entries (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    change bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    speaker text COLLATE pg_catalog."C",
    space text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    utc_offset bigint NOT NULL,
    expires bigint,
    until bigint,
    previous bigint,
    parent bigint,
    noise bigint NOT NULL,
    fingerprint bigint NOT NULL,
    message_ids text NOT NULL COLLATE pg_catalog."C",
    tags text NOT NULL COLLATE pg_catalog."C",
    metadata text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN speaker SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN session SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN message_ids SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN metadata SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_entries ALTER COLUMN text SET STATISTICS 0;


--
-- Name: all_jobs; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_jobs (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    subject bigint NOT NULL,
    created bigint NOT NULL,
    failures bigint NOT NULL,
    retry_at bigint NOT NULL,
    leased_until bigint NOT NULL,
    attempts bigint DEFAULT 0 NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_jobs ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_labels; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_labels (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    label bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_labels ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_lesson_cues; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_cues (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    package text NOT NULL COLLATE pg_catalog."C",
    lesson text NOT NULL COLLATE pg_catalog."C",
    vector bytea
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_cues ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_cues ALTER COLUMN package SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_cues ALTER COLUMN lesson SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_cues ALTER COLUMN vector SET STATISTICS 0;


--
-- Name: all_lesson_head; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_head (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    chain text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    hash text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_head ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_head ALTER COLUMN chain SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_head ALTER COLUMN hash SET STATISTICS 0;


--
-- Name: all_lesson_log; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_log (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    chain text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    line text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_log ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_log ALTER COLUMN chain SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_log ALTER COLUMN line SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_log ALTER COLUMN hash SET STATISTICS 0;


--
-- Name: all_lesson_outcomes; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_outcomes (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    space text COLLATE pg_catalog."C",
    score double precision NOT NULL,
    lessons text NOT NULL COLLATE pg_catalog."C",
    counted bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_outcomes ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_outcomes ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_outcomes ALTER COLUMN lessons SET STATISTICS 0;


--
-- Name: all_lesson_packages; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_packages (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    space text COLLATE pg_catalog."C",
    body text NOT NULL COLLATE pg_catalog."C",
    salt text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN owner SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN salt SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_packages ALTER COLUMN hash SET STATISTICS 0;


--
-- Name: all_lesson_states; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_lesson_states (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    weight double precision NOT NULL,
    merged_into text COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_lesson_states ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_lesson_states ALTER COLUMN status SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_lesson_states ALTER COLUMN merged_into SET STATISTICS 0;


--
-- Name: all_links; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_links (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    earlier bigint NOT NULL,
    later bigint NOT NULL,
    relation text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    basis text DEFAULT 'unchecked'::text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_links ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_links ALTER COLUMN basis SET STATISTICS 0;


--
-- Name: all_origins; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_origins (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    collection bigint NOT NULL,
    number bigint NOT NULL,
    source_id text NOT NULL COLLATE pg_catalog."C",
    source_digest bigint NOT NULL,
    opens_section bigint NOT NULL,
    follows bigint NOT NULL,
    version bigint DEFAULT 1 NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_origins ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_origins ALTER COLUMN source_id SET STATISTICS 0;


--
-- Name: all_pages; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_pages (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    space text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    chain bigint NOT NULL,
    segment bigint,
    promoted bigint NOT NULL,
    summary text COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_pages ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_pages ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_pages ALTER COLUMN session SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_pages ALTER COLUMN summary SET STATISTICS 0;


--
-- Name: all_persona_notes; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_persona_notes (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    space text COLLATE pg_catalog."C",
    part text NOT NULL COLLATE pg_catalog."C",
    text text COLLATE pg_catalog."C",
    level text COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_persona_notes ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_persona_notes ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_persona_notes ALTER COLUMN part SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_persona_notes ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_persona_notes ALTER COLUMN level SET STATISTICS 0;


--
-- Name: all_pins; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_pins (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    version bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_pins ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_readings; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_readings (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    label text COLLATE pg_catalog."C",
    percent bigint DEFAULT 0 NOT NULL,
    personal bigint DEFAULT 1 NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_readings ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_readings ALTER COLUMN label SET STATISTICS 0;


--
-- Name: all_reinstatements; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_reinstatements (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    at bigint NOT NULL,
    through bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_reinstatements ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_repeat_times; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_repeat_times (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    said_at bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_repeat_times ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_routine_purge; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_routine_purge (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    change bigint NOT NULL,
    since bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_routine_purge ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_sayings; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_sayings (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL,
    utc_offset bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    expires bigint,
    tags text NOT NULL COLLATE pg_catalog."C",
    metadata text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_sayings ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_sayings ALTER COLUMN tags SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_sayings ALTER COLUMN metadata SET STATISTICS 0;


--
-- Name: all_segments; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_segments (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    space text COLLATE pg_catalog."C",
    visits bigint NOT NULL,
    new_pages bigint NOT NULL,
    last_used bigint NOT NULL,
    archived bigint NOT NULL,
    summary text NOT NULL COLLATE pg_catalog."C",
    summary_by_llm bigint NOT NULL,
    keywords text NOT NULL COLLATE pg_catalog."C",
    vector bytea
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_segments ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_segments ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_segments ALTER COLUMN summary SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_segments ALTER COLUMN keywords SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_segments ALTER COLUMN vector SET STATISTICS 0;


--
-- Name: all_space_aliases; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_space_aliases (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    space_digest bigint NOT NULL,
    project bigint NOT NULL,
    space text NOT NULL COLLATE pg_catalog."C",
    basis text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_space_aliases ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_space_aliases ALTER COLUMN space SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_space_aliases ALTER COLUMN basis SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_space_aliases ALTER COLUMN target SET STATISTICS 0;


--
-- Name: all_spool_receipts; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_spool_receipts (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_spool_receipts ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_spool_receipts ALTER COLUMN name SET STATISTICS 0;


--
-- Name: all_staged_vectors; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_staged_vectors (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    embedder text NOT NULL COLLATE pg_catalog."C",
    vectors bytea NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_staged_vectors ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_staged_vectors ALTER COLUMN embedder SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_staged_vectors ALTER COLUMN vectors SET STATISTICS 0;


--
-- Name: all_state; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_state (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    user_name text COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    last_change bigint NOT NULL,
    last_number bigint NOT NULL,
    embedder text COLLATE pg_catalog."C",
    purge_owed bigint NOT NULL,
    last_arrival bigint DEFAULT 0 NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_state ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_state ALTER COLUMN user_name SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_state ALTER COLUMN embedder SET STATISTICS 0;


--
-- Name: all_statement_keys; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_statement_keys (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    key bigint NOT NULL,
    number bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_statement_keys ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_statements; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_statements (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    said_at bigint NOT NULL,
    sequence bigint NOT NULL,
    judged bigint NOT NULL
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_statements ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_titles; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_titles (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    conversation bigint NOT NULL,
    title text NOT NULL COLLATE pg_catalog."C",
    keywords text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_titles ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_titles ALTER COLUMN title SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_titles ALTER COLUMN keywords SET STATISTICS 0;


--
-- Name: all_tombstones; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_tombstones (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    number bigint NOT NULL,
    change bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_tombstones ALTER COLUMN user_key SET (n_distinct=1);


--
-- Name: all_turns; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.all_turns (
    user_key uuid DEFAULT (current_setting('memloft.user_key'::text))::uuid NOT NULL,
    conversation bigint NOT NULL,
    "position" bigint NOT NULL,
    number bigint NOT NULL,
    message_id text COLLATE pg_catalog."C",
    id_digest bigint,
    role text NOT NULL COLLATE pg_catalog."C",
    stated_at bigint,
    digest bigint
)
WITH (autovacuum_analyze_scale_factor='0.005');
ALTER TABLE ONLY memloft.all_turns ALTER COLUMN user_key SET (n_distinct=1);
ALTER TABLE ONLY memloft.all_turns ALTER COLUMN message_id SET STATISTICS 0;
ALTER TABLE ONLY memloft.all_turns ALTER COLUMN role SET STATISTICS 0;


--
-- Name: analyses; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.analyses AS
 SELECT all_analyses.number,
    all_analyses.terms,
    all_analyses.passages,
    all_analyses.traits,
    all_analyses.vectors
   FROM memloft.all_analyses
  WHERE (all_analyses.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: branches; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.branches AS
 SELECT all_branches.number,
    all_branches.conversation,
    all_branches.follows,
    all_branches.attached,
    all_branches.live
   FROM memloft.all_branches
  WHERE (all_branches.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: citations; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.citations AS
 SELECT all_citations.derived,
    all_citations.source,
    all_citations.quote
   FROM memloft.all_citations
  WHERE (all_citations.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: counters; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.counters AS
 SELECT all_counters.name,
    all_counters.value
   FROM memloft.all_counters
  WHERE (all_counters.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: dismissed_traits; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.dismissed_traits AS
 SELECT all_dismissed_traits.name
   FROM memloft.all_dismissed_traits
  WHERE (all_dismissed_traits.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: documents; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.documents AS
 SELECT all_documents.number,
    all_documents.address,
    all_documents.namespace,
    all_documents.key,
    all_documents.created,
    all_documents.updated,
    all_documents.ttl,
    all_documents.expires,
    all_documents.value,
    all_documents.search_by,
    all_documents.terms,
    all_documents.vectors
   FROM memloft.all_documents
  WHERE (all_documents.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: entries; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.entries AS
 SELECT all_entries.number,
    all_entries.change,
    all_entries.id,
    all_entries.version,
    all_entries.kind,
    all_entries.source,
    all_entries.speaker,
    all_entries.space,
    all_entries.session,
    all_entries.at,
    all_entries.utc_offset,
    all_entries.expires,
    all_entries.until,
    all_entries.previous,
    all_entries.parent,
    all_entries.noise,
    all_entries.fingerprint,
    all_entries.message_ids,
    all_entries.tags,
    all_entries.metadata,
    all_entries.text
   FROM memloft.all_entries
  WHERE (all_entries.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: jobs; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.jobs AS
 SELECT all_jobs.kind,
    all_jobs.subject,
    all_jobs.created,
    all_jobs.failures,
    all_jobs.retry_at,
    all_jobs.leased_until,
    all_jobs.attempts
   FROM memloft.all_jobs
  WHERE (all_jobs.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: labels; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.labels AS
 SELECT all_labels.number,
    all_labels.label
   FROM memloft.all_labels
  WHERE (all_labels.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_cues; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_cues AS
 SELECT all_lesson_cues.package,
    all_lesson_cues.lesson,
    all_lesson_cues.vector
   FROM memloft.all_lesson_cues
  WHERE (all_lesson_cues.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_head; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_head AS
 SELECT all_lesson_head.chain,
    all_lesson_head.length,
    all_lesson_head.hash
   FROM memloft.all_lesson_head
  WHERE (all_lesson_head.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_log; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_log AS
 SELECT all_lesson_log.chain,
    all_lesson_log."position",
    all_lesson_log.line,
    all_lesson_log.hash
   FROM memloft.all_lesson_log
  WHERE (all_lesson_log.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_outcomes; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_outcomes AS
 SELECT all_lesson_outcomes.id,
    all_lesson_outcomes.space,
    all_lesson_outcomes.score,
    all_lesson_outcomes.lessons,
    all_lesson_outcomes.counted
   FROM memloft.all_lesson_outcomes
  WHERE (all_lesson_outcomes.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_packages; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_packages AS
 SELECT all_lesson_packages.id,
    all_lesson_packages.kind,
    all_lesson_packages.owner,
    all_lesson_packages.source,
    all_lesson_packages.space,
    all_lesson_packages.body,
    all_lesson_packages.salt,
    all_lesson_packages.hash,
    all_lesson_packages."position"
   FROM memloft.all_lesson_packages
  WHERE (all_lesson_packages.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: lesson_states; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.lesson_states AS
 SELECT all_lesson_states.id,
    all_lesson_states.status,
    all_lesson_states.weight,
    all_lesson_states.merged_into
   FROM memloft.all_lesson_states
  WHERE (all_lesson_states.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: links; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.links AS
 SELECT all_links.earlier,
    all_links.later,
    all_links.relation,
    all_links.since,
    all_links.basis
   FROM memloft.all_links
  WHERE (all_links.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: memloft_store; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.memloft_store (
    format integer NOT NULL,
    embedder text,
    ever_had_tokens boolean NOT NULL
);


--
-- Name: origins; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.origins AS
 SELECT all_origins.collection,
    all_origins.number,
    all_origins.source_id,
    all_origins.source_digest,
    all_origins.opens_section,
    all_origins.follows,
    all_origins.version
   FROM memloft.all_origins
  WHERE (all_origins.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: pages; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.pages AS
 SELECT all_pages.number,
    all_pages.space,
    all_pages.session,
    all_pages.at,
    all_pages.chain,
    all_pages.segment,
    all_pages.promoted,
    all_pages.summary
   FROM memloft.all_pages
  WHERE (all_pages.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: persona_notes; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.persona_notes AS
 SELECT all_persona_notes.number,
    all_persona_notes.space,
    all_persona_notes.part,
    all_persona_notes.text,
    all_persona_notes.level
   FROM memloft.all_persona_notes
  WHERE (all_persona_notes.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: pins; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.pins AS
 SELECT all_pins.number,
    all_pins.version
   FROM memloft.all_pins
  WHERE (all_pins.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: readings; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.readings AS
 SELECT all_readings.number,
    all_readings.label,
    all_readings.percent,
    all_readings.personal
   FROM memloft.all_readings
  WHERE (all_readings.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: reinstatements; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.reinstatements AS
 SELECT all_reinstatements.number,
    all_reinstatements.at,
    all_reinstatements.through
   FROM memloft.all_reinstatements
  WHERE (all_reinstatements.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: repeat_times; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.repeat_times AS
 SELECT all_repeat_times.number,
    all_repeat_times.said_at
   FROM memloft.all_repeat_times
  WHERE (all_repeat_times.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: routine_purge; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.routine_purge AS
 SELECT all_routine_purge.change,
    all_routine_purge.since
   FROM memloft.all_routine_purge
  WHERE (all_routine_purge.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: sayings; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.sayings AS
 SELECT all_sayings.number,
    all_sayings."position",
    all_sayings.id,
    all_sayings.at,
    all_sayings.utc_offset,
    all_sayings.source,
    all_sayings.expires,
    all_sayings.tags,
    all_sayings.metadata
   FROM memloft.all_sayings
  WHERE (all_sayings.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: segments; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.segments AS
 SELECT all_segments.number,
    all_segments.space,
    all_segments.visits,
    all_segments.new_pages,
    all_segments.last_used,
    all_segments.archived,
    all_segments.summary,
    all_segments.summary_by_llm,
    all_segments.keywords,
    all_segments.vector
   FROM memloft.all_segments
  WHERE (all_segments.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: space_aliases; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.space_aliases AS
 SELECT all_space_aliases.space_digest,
    all_space_aliases.project,
    all_space_aliases.space,
    all_space_aliases.basis,
    all_space_aliases.target
   FROM memloft.all_space_aliases
  WHERE (all_space_aliases.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: spool_receipts; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.spool_receipts AS
 SELECT all_spool_receipts.name
   FROM memloft.all_spool_receipts
  WHERE (all_spool_receipts.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: staged_vectors; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.staged_vectors AS
 SELECT all_staged_vectors.number,
    all_staged_vectors.embedder,
    all_staged_vectors.vectors
   FROM memloft.all_staged_vectors
  WHERE (all_staged_vectors.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: state; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.state AS
 SELECT all_state.user_name,
    all_state.epoch,
    all_state.last_change,
    all_state.last_number,
    all_state.embedder,
    all_state.purge_owed,
    all_state.last_arrival
   FROM memloft.all_state
  WHERE (all_state.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: statement_keys; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.statement_keys AS
 SELECT all_statement_keys.key,
    all_statement_keys.number
   FROM memloft.all_statement_keys
  WHERE (all_statement_keys.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: statements; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.statements AS
 SELECT all_statements.number,
    all_statements.said_at,
    all_statements.sequence,
    all_statements.judged
   FROM memloft.all_statements
  WHERE (all_statements.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: titles; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.titles AS
 SELECT all_titles.conversation,
    all_titles.title,
    all_titles.keywords
   FROM memloft.all_titles
  WHERE (all_titles.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: tokens; Type: TABLE; Schema: memloft; Owner: -
--

CREATE TABLE memloft.tokens (
    hash text NOT NULL,
    id text NOT NULL,
    user_name text NOT NULL,
    space text,
    label text,
    issued bigint NOT NULL,
    "position" bigint NOT NULL
);


--
-- Name: tombstones; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.tombstones AS
 SELECT all_tombstones.number,
    all_tombstones.change,
    all_tombstones.id
   FROM memloft.all_tombstones
  WHERE (all_tombstones.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Name: turns; Type: VIEW; Schema: memloft; Owner: -
--

CREATE VIEW memloft.turns AS
 SELECT all_turns.conversation,
    all_turns."position",
    all_turns.number,
    all_turns.message_id,
    all_turns.id_digest,
    all_turns.role,
    all_turns.stated_at,
    all_turns.digest
   FROM memloft.all_turns
  WHERE (all_turns.user_key = ( SELECT (current_setting('memloft.user_key'::text))::uuid AS current_setting));


--
-- Data for Name: all_analyses; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_analyses (user_key, number, terms, passages, traits, vectors) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	1	\\x3866af4286824eea233bdfbec1c15ecc	\\x000000001e000000	20	\\x58259e1c6529162b3aaa371a7320682914a443a534ac54a9cea30125762a4ead4ba5360f541fa6afdba7c52be0290625f62410a5832a35a4dfa86eafa3aaae291ba91e95a09d691f662ce92b772ccb2dfe2b0baac32b0dac8c1f2123a42105261a2fb8238e2a47a36f28e129db28a2ac9421cca35d218c936fa8cd2d98a2c5961b26348929ad032749a37a2caeb0591ecc293b2d8d2542a71b2d50a89ca875aa6dac2228c19a6f2136a91524a326092fc22c18aa9ca820a8019503a3c8acbda8f1aa8a91fc12442b1aac5826d1209ba93b27c5a066ab4d8ec2283ead211f4f2d77a794a600a5969e272c89192eb03c9c0ea0a52aab27432a65af22a43a190080d0a89d22412a0626bd28d6a85bae4a25312643240e2cfaa4a4a8a8296fa71e1de7a82a2cc9ab74a9e4a0b5aa2eaa611ea8a848a8612e172428252faa5d305519182909a8502525ad72a3b72cf714ef2530a948ad11a0eca6a329dfa8ca22ae29412c0aa10229202dec2dac2c852707a620248eac3622ff283ea4b62a7da6c120b0b0362404217026b82973a8a39f44aabd23b0ab5aa424ab402df02a349e6327a82b04aa7fab7ca25426432b16acc4a903218824a9ad8823262d15a10d120000292d14a31ba6cb249ba01fb0412a762074aa302b4a2173a3c0a32f20e4a1d31f5629e22eb624b8ad90a9892d59a8be251ca095288e29cd312fac43ac399422ad7cac5dad609c9a294eac6429bb97062411adaf28e6aa88251823822e5c1778abeb29c6235826b4a1f2a869abbca6292f5f1d86a493a895248699f21efc2bee1df0ac6fad52a7b3a52f29ea1dcea876a745a34d28efad4128e22ade0fa3ac3627acae84aa04ac299c659d96a0001a27a3e82d092741a88723ada113272f2800805d2518a9c42b582e549c11ae5e2a86add8adcaa9bb24691d9da15a2c1230eba333308520322147a99d9c2aa8e024cb236025829b3c2f632d1da25ca19828ba2deea99828902a229c70aea52503ac8f2b6ea8902baa246721ffac41a24aa08e2c762a202aec1d7322012c5f289428d72843a4e9a9f126f09fea2cc8aaa89e78b0
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	\\x3866af4286824eea233bdfbec1c15ecc	\\x000000001e000000	20	\\x58259e1c6529162b3aaa371a7320682914a443a534ac54a9cea30125762a4ead4ba5360f541fa6afdba7c52be0290625f62410a5832a35a4dfa86eafa3aaae291ba91e95a09d691f662ce92b772ccb2dfe2b0baac32b0dac8c1f2123a42105261a2fb8238e2a47a36f28e129db28a2ac9421cca35d218c936fa8cd2d98a2c5961b26348929ad032749a37a2caeb0591ecc293b2d8d2542a71b2d50a89ca875aa6dac2228c19a6f2136a91524a326092fc22c18aa9ca820a8019503a3c8acbda8f1aa8a91fc12442b1aac5826d1209ba93b27c5a066ab4d8ec2283ead211f4f2d77a794a600a5969e272c89192eb03c9c0ea0a52aab27432a65af22a43a190080d0a89d22412a0626bd28d6a85bae4a25312643240e2cfaa4a4a8a8296fa71e1de7a82a2cc9ab74a9e4a0b5aa2eaa611ea8a848a8612e172428252faa5d305519182909a8502525ad72a3b72cf714ef2530a948ad11a0eca6a329dfa8ca22ae29412c0aa10229202dec2dac2c852707a620248eac3622ff283ea4b62a7da6c120b0b0362404217026b82973a8a39f44aabd23b0ab5aa424ab402df02a349e6327a82b04aa7fab7ca25426432b16acc4a903218824a9ad8823262d15a10d120000292d14a31ba6cb249ba01fb0412a762074aa302b4a2173a3c0a32f20e4a1d31f5629e22eb624b8ad90a9892d59a8be251ca095288e29cd312fac43ac399422ad7cac5dad609c9a294eac6429bb97062411adaf28e6aa88251823822e5c1778abeb29c6235826b4a1f2a869abbca6292f5f1d86a493a895248699f21efc2bee1df0ac6fad52a7b3a52f29ea1dcea876a745a34d28efad4128e22ade0fa3ac3627acae84aa04ac299c659d96a0001a27a3e82d092741a88723ada113272f2800805d2518a9c42b582e549c11ae5e2a86add8adcaa9bb24691d9da15a2c1230eba333308520322147a99d9c2aa8e024cb236025829b3c2f632d1da25ca19828ba2deea99828902a229c70aea52503ac8f2b6ea8902baa246721ffac41a24aa08e2c762a202aec1d7322012c5f289428d72843a4e9a9f126f09fea2cc8aaa89e78b0
24d4b96f-58da-6d4a-8512-313bbd02a28e	3	\\x0b48f0cb86824eea289763e7a290288f	\\x0000000029000000	12	\\xf7ab9890162d8628f3107b2286add1263aad45accba80fa1f9a561ae2324e413b4229b2404ab11af75268a2cee26c9261d9b93a7122ce698b7a213b052a6702c9e25cca15aa0332b0f26b528cb2ea322602718ac6c29a5a037a8481df5aab0a080291c1d48a45ca1d3973c2435295bad792047aca4a8f92858a8e52631ad4ea4392a98a975abb32dd512232dfcb08e21a1a6582e58a5e69c442b18aa91a733aa21ae9429c8a9b0a54dac54a7cd2ca7a13f2738aca1aae2a91a2c59ac28aaca2818a1bc18daa84a1d5ca8eb252e1abbaa28a862a459a9b1294b252ca80027962e2fab6a257e2a1c241128a0238bac8fa3471e2c241a24272b39a729a2ea2900800ca9ef2984a8ef288d2a5626fdadd028941c752ea226e7293cacf02b8bad6caba12ab52c28a417a193a9ffa5baa71b9c6ea4d0a8952a211fa2ae43a8c82e07298aa84098d7a8ecacc7a9c7240e2302a41ea48b2c64a1d424819ae9acf921f22cae2ea92355289c2c4e29a828ad28b022e39dbcab6d2a1520ce2660309ea8801ed0ad24225ea54229142d809f56abd9ad102dca2411a3b29fb627cc259324379f8825dba684ad169467a69c1443a7d59f91a00d2c0baf9125592dd3a419a70000fd2d152406abc31adb2b2caac01dab2b9dac701eb2a0c89adba7e3aab0a26229252b932aad9c14ac76ad8d30d1ad102ae3a40e2af82c162fedac5ca9209db5adbea98cac612012aacfacaa1cc49d271c6884861801a8141c70266aa12a9d26a9319f592b1f2e39a64eac47accaa14921781f12a6a626870c65ae091e8c2c06a17926a8ac70a0a828e82c812ab6239d16f325382c84a848a895196aacbf9e57231ea456a8c2ad4419a42b4b27fa1b092afe2aa42d29a9122a5628ae23a41500804e2b38a42a2ea93171a0e99b0c20da9109acc9251c23ad2bc9a4fa2c032c52a5812b938be6a955a9dfa4fc29ae1a90a0832a23a4eb2dc02e14a977a2fa2d7a2fa6a87128ab2a82a0f8ad682722a89d25ddae7e262da8612678ad82addb262824a79ece2f05280eac922ef329c22c1c232e0d4e9b0e299727a214052390a65fae
24d4b96f-58da-6d4a-8512-313bbd02a28e	4	\\x86824eea8b2342403e2f8ecc7c2baf901d5082574432116b86824eea	\\x000000003b000000	132	\\x540fd7ac44a4c1226cab3e2e2420492b14a449ae07a7aea574a00da934a59aa90f2f24a9eb29fbacceaa25284a29ee2638a223280d299b25afa8bab1a8a60228aa2772ac899ca826e828c228afa04f285c28c3aa2728c12af0a194259ba61d26fe2cd9a548a7a7ac9a2def260d2607a6a32c2026ce29962adaac5a2438aa93a7e6291aa425ad04a848a4002517ae85a4bd27992ea4acc62c692b62a663a4e195b9ac9629a6aebf234eac921f082b4fa75aa89aaacdace1a64c2ac8aa8ba8d426439816224fac52a231a480256b1f70a0a4a07ba5f9adb926d92c80ac492ae020baad3726172c6eada72df6a9e7a919211729859cab8c78286cb0da947f1d00801724211e112ce425a327efab67adb62e72ac1e28552c5ba350aa1621c72047a63ca9541e3fa888ad73a6b22ffba5e8a508a54aac472945ac4dabc1a5bb30962c95a23d295bab11ae70ab3ca97eaa7519b3a2842bc2252b998c2a58ab84a17f2817309999332bdb249329482e1f23412bde28e526a6a0a3a6f723952f60a78f28caa973a93328f226c5277e225c10ddada627a0298e27c4233a9a732e9ca28ba95a2b67acdaa5149c7fac252c62a29fa786aa7d1ef7a7f5255628822df0ac0080353026acb32c9e26d6a0b3ac49298825ccac8027472c288e572069a66228432b61a535293025fea903ac9f2a25ae7ea8dca78d23f72ddd2ec3a876a63b137f1b57a5b9ac79aa422625b09fa7bc298e27b7ad6828b12907276b24f1a8d723faacb41b382e5a277da48faa782790ac7c1c472641a31ea92f255b29822cfa2c5aa90da6a1aca4affda6be2893980f298922a329682802aab9a56c25eda357a9789588a10228d9acb62c602c98249a281b2c992bd32b38266b2a15984aa0bf9a0080f72693987122812f9e2b6baa7da66fabe8acba27c1adc427d8a8212928293c211424f0a42f21322a6aac5e25672db9a8b4ac0ba0d02ca1a1832c5a9eae25d02d27a8669dc216ba2cc5ab4218e0a74dab7f25e1a7202507274ca970a431aa7fa5e21b2429b2273b156c2e4aa22e2cfe2424ab5fa93b286229902a55ab612c92aa
24d4b96f-58da-6d4a-8512-313bbd02a28e	5	\\x86824eea8b2342403e2f8ecc7c2baf90	\\x0000000025000000	4	\\x87a644aadca3b025b2aa0c2cca2a3e2ec6a628afc09418ab8f22c3a80f20f3a6a02e6da5642804ae6caa66297e9c2822fba75e2628221627e8a046b12ea8339a682dc2a98921b828ba210f2ac7a27d291f29cbaaf729cc259723672be2a57b22262dd8a6a7a5d1ad3d2caa267729d7a52a2eca1df62c722a25ac932933a5a7a71029f4a632acb5a9e61ccb29d4ab3ba9681b4d2df1abe428862d741966a2f39d1caee222aead8a9991ac022a2a2c20aa5ba80eaafdad69a8d42bdbaa3ea69b28299cd220eda9ef26d1a4db29ca26ffa3042429a7feace52b732cc7ac1d26021360a9f425e12c83ac9323fca6bfaaf0a0a82c79a7cc9cea292aaeb398531f00804f2acda34a2c93267c2595a593acfb2d1dabac2bdd2ca6a444aa6124c7181b9d73a998a461a7d2acd1a1e32bcaa35ca8c19e69a4172408abbca5c4a2eb2fc92800a2042a37ab5cae6ba8a4a739ad6e9f57a1202cb8a9f9a6c12ad8ab4ca85525633097a71829ea25262d622cc3a5862977299628cb9f69a51f28292f2fa7442d00a910aa6d2a9c27d22b72a9269d60aeb7295228602845196fa1fb2deea6bba94726a1ab95a48e1c64a9292d859ce196d4ac2f2056acc62a61a0be2c18ac0000052fa4a6132ddd21ab1b00ad0e2c0e2af0ae8825ea2c799efb9fcfa97e2d0f2d48aa5f2a1aa50da1b8a92128d6ad6fa68ea9ae29cc2cc02e16a708a116a7ca282ba669a817ad0da31db1d6a26a26d62696acad288428582bf89fcca8522972ac34266a2da5289eab81acae2756ab0c26d826a694fca8251b252cae285f2e10aa27abd1a769adba24562c6014452d4129e3289fa03cae831e76a8d21ed3a48ea04da91b9711abbf2b832d8da9cb246d2c6d2d8c29a4a7cd263c1cdb20eca90080992044a14823ec2f7b2ca0a610a87eaba0ad54263fac5b2482a631291e2a49148b247621059d9028b8ad2625442c5fa579abc1a60c2c272b3d2951985c29452dacaab6a66323482d99ac81a6eca096ac7f1ab4a82425812b85aaeaa2c0ac84a9b0a06123a225eea8a62c7b20082d772b49aa22a82924042a971559ab4c2cc5ac
24d4b96f-58da-6d4a-8512-313bbd02a28e	6	\\x1d5082574432116b86824eea	\\x0000000015000000	132	\\xa2a533ad911a0ca0b8a4cd2c69a9231ec39025a1f4a759269eacc8a0ccaa79aa932859a9e52b4baef1a5792eb52e2125cc2bd9242b2d4708c0abc7b027a5382edeac8bacc3a7dea7842d1d27dc2c2b284aa884aa122882a4ddabeea6e9a40f25d72d4e9e37271424462ba3a38522eaa8882637264ca98d269ba7259abcad23a748291d9e50ae10284ba4c71b48af00248d2a512de3a75829b1275faa0e2277a575a42028f9abf225c4a83facda20b028529c36a8bdab62a612a968a4c9a9091db2a3da2457a90e213ca9d024e6a5ee9e2ca53aa8d7ac48a7442a01abb92a192c58aed58e9b271ca569307daa8aaeee1b89a6652aeda260292daf88a6b425008034ac5a2a4b1b3f9ece2a5eac66adaf2a0aaab025dd258a2195accfa4079a7eac0d207b2b7eaa7faa3fa7702f79a0552155aadbacb32fb59800a70da66a30ba2a7d1cafa51ca436ad51adb1a78b28a929eba7132a7d2d2a2db72486a6af25d62a792ddd26ab27892abe27d22e032cca28e82474a0092a7f1d54a92d2f5ba5d4a522a9c21f1fa74a9e0ca2772dc1a867aa6e287c219ca66da1c72a1f2d6d239eaa2a2c44ac33a818a409a9192480ab8bac5525ae2636a875a9812e2a20a5aa00002c30dfaba720092522a41ea862a5dc1863a87c29d8265628de293e2792a08228ca2d2925f92a2daca9a7712e9dabd823a4a02fa07a2cd82c55af51ab882c7eac5ba945ae75251f2935a96220a3a6ee2111aca41e2ea0a327292898a8b3a984aafea6eb2d2e250d28e02653a8d7ab9e1a33a5d1a11da97d2bf6a8282c861824a9a2288db059afaeac9d244d144aa10aa9e52b002dd12439aa0c29d3ab8bacbe2448277f9d6cacb02c2f2c132d06299b261024b829ea2cbc28e6a980a6042c00800a285823d020cb2ceb1e93abee2888a628ac60234eaa6f2b38aae62a672b8716152612a47fa55729789907258b28c1a2aba84291ae2cacac8d2c7e9ec126102fdf9e592acb28c49f92a2a52cc7ac60a356a4122950a422a5cdad4aa71a225425a528182d2a2ceb2a7d2d7324d922e6a527ab9baa7f236d25c32ff1a9782dffa8
24d4b96f-58da-6d4a-8512-313bbd02a28e	7	\\xab44402386824eea8b2342400ebb2a93	\\x0000000021000000	0	\\xfc179026d123ea262ca4751d95a8982cebaff6aa4821d9a822acd427282083a1712728aae427e8ae1e9cb528792a84a40829202028267016942927ae03a6dd201621db9c78aafb281f2de6264d28252f362d04ad8f1b0eac51aec1992ca9a02c653052a5fb285caa402a021f152c6da5e324bda51a2b96a843a95c292dac11a8272c06add3abb82a6d27e52507aeaa972fa25b2889ab5021b82dcea07229b3aab2aead2406aab62b5aac1529b72810293a2a662463aa79a01628c4a09aa8852b40a898a5a9a95d28d1a1a725de28f2a80f2593a865ad0a27f9a6ddacee9f9f2ceb1f2125912603297c2a46a9afae241bc62a00a3810c492bbca72427a32c00806e1c9f2a21284fa24090bfa0b3ab762b8728d522fd2748a512aa5b9eb1aa10af351847208baa169de726caa7a7a996a8cc2637a7be2cd42127a67ca9d230eb1da1a606aa07a4eaae8a951826f0a852a41517042deaa207a36a282aa0d22587227a2f5b24d32c5b29c917a2211898fa9ccf2322ad562d3daba22ad029881b272ef3ab70a2d025dca5a228021e33a377af9524a2a9c8a95223362b02254aa714a3062b0ba6aba71f2b33188d2c03ad4629752a822896ac171daf2463a2fc230000f82f53226f1c1397352518ab5f28ee2457a87e2dafa0dc290394312bcd20742964293f2ca6a572a35bad6a2dfead24257199692d5c2aa82e3bb18baa8627b5abe3a663ac71aa712763ae6d296b1de52bc525931c3ea9e528fba16da4992af7b07faa0f2c3128cba39ba716a7f8a8a7278229eca7df1ee4228f9b42a00d91faa9cdaceaacf6a6f728782b849f289e6e299e2ab1a66cb0e42839a9cea8c6a2f09ce7ae58ad39ab6ca3eb2ae9a7a996d4a6d92ba92c5aaddeab80a5342cbf2b008005a304ab7029f731b627ddab581c66a41aaaf12930a050294b1c592c522db825042a8f2984acc5a4b5a97c22c71982989424d3a9332fb62da92912252f2d792d22a86fa22c279e27bcac65280dabb8a9d6a78e2a5ea35b1eddae682766ae4026e71e1f259b2b08a8182e9f248a2bac24cda4a2a9f0a00d28cba7e39ed828ecac
24d4b96f-58da-6d4a-8512-313bbd02a28e	9	\\x80684e53e52bb86d5fbfcb18	\\x0000000017000000	4	\\x102935a54929e3a44f23ecadaf2acbac41a1e2ade6acf024aea4e82c3da311aba02b7ea7de2d45aa8327a821e527b8ace428f8a3699c43293ba8f0ae4e1cdea240aee4aa432ea1aa4821891c46a9812a32a3c61e2ea25c28cca5b0abb22b1e9c5e2bcdabe1a189a8ae1beaa897295c2d59a424a9b61ba32c3a2c5c2206ab612eb627052d34a7bf2a8da2c5ae56ab87ab0b28a82d352a92a6f02c9ca3b2286f2ab4aa26a61da5fa2d78a571ac0a81412b402952acec99d7a117ad3f9912a853aaa924b62980aa9f2df11ceaa39f27aca36e223c9704abcf2caa2afd2ac1abfd2685aa1b2a28a8d9a80426e52248a80e18a422e62943ac362b4baeaf2cde1d0080c72ae92cfc2c5021822cca22bca7da292129f0251628afa4cda923a8f528909b9f244b295eafb11f38ae68208ead8f2f1828d12a2a1554a6d72a6f277d2d9723ac2007289821aba481ac1da8442c51ab12b0432dc530f2a45c2a15288813d330feacbfa572ad0525b1ad122ed5a312a9152c1da42e2976adf299672590a4cea234aa7527a2ac65220f2861ac72a48629f69bff242ca2da2805a71c22c1290d24d92887953ea850acdb29302759a6e7201227ad9bf00fdcaac319a3a184ae00001e28b5ac68158123442f55acb027e62af08f2aaaa0a83027219eb6a0d726f829072e5f28e0adbb9efa28181e5bad61290f1ae429d32421ad30ade12c2aa8a72833a924a3b0178b24f124e3aa5eabc4ad402975293e20372651a60fa3d5ab3daa119f34a1b1adb4a9782716a7aeab7628112d31a995ac5da84824102b46a8a027a6a50b115b20bd2c4222a4aa0e281aa0d728079c15a80baae72a62260baf612c8aa93611cc28322ebe28a1a8c22d63a953ac92a59c9faa234dabd8275a2d0080d8a9b026052da6a14ba689ac7b291ba0e5a775a9f229739589a527a34a2f5128f730502709ac10ac732966a4a02df02c50a9952d8624ca26762e9e2d4aad4129b7a5dc2612a6f8a17227efa51fa32a952daaa3ae3c21122a7b2bc1a9c4a596a161a8902a482d34a69e2a132326ac89a76a2005aa62ac2227d32885a9019fdb83
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	\\x80684e53e52bb86d5fbfcb18	\\x0000000017000000	4	\\x102935a54929e3a44f23ecadaf2acbac41a1e2ade6acf024aea4e82c3da311aba02b7ea7de2d45aa8327a821e527b8ace428f8a3699c43293ba8f0ae4e1cdea240aee4aa432ea1aa4821891c46a9812a32a3c61e2ea25c28cca5b0abb22b1e9c5e2bcdabe1a189a8ae1beaa897295c2d59a424a9b61ba32c3a2c5c2206ab612eb627052d34a7bf2a8da2c5ae56ab87ab0b28a82d352a92a6f02c9ca3b2286f2ab4aa26a61da5fa2d78a571ac0a81412b402952acec99d7a117ad3f9912a853aaa924b62980aa9f2df11ceaa39f27aca36e223c9704abcf2caa2afd2ac1abfd2685aa1b2a28a8d9a80426e52248a80e18a422e62943ac362b4baeaf2cde1d0080c72ae92cfc2c5021822cca22bca7da292129f0251628afa4cda923a8f528909b9f244b295eafb11f38ae68208ead8f2f1828d12a2a1554a6d72a6f277d2d9723ac2007289821aba481ac1da8442c51ab12b0432dc530f2a45c2a15288813d330feacbfa572ad0525b1ad122ed5a312a9152c1da42e2976adf299672590a4cea234aa7527a2ac65220f2861ac72a48629f69bff242ca2da2805a71c22c1290d24d92887953ea850acdb29302759a6e7201227ad9bf00fdcaac319a3a184ae00001e28b5ac68158123442f55acb027e62af08f2aaaa0a83027219eb6a0d726f829072e5f28e0adbb9efa28181e5bad61290f1ae429d32421ad30ade12c2aa8a72833a924a3b0178b24f124e3aa5eabc4ad402975293e20372651a60fa3d5ab3daa119f34a1b1adb4a9782716a7aeab7628112d31a995ac5da84824102b46a8a027a6a50b115b20bd2c4222a4aa0e281aa0d728079c15a80baae72a62260baf612c8aa93611cc28322ebe28a1a8c22d63a953ac92a59c9faa234dabd8275a2d0080d8a9b026052da6a14ba689ac7b291ba0e5a775a9f229739589a527a34a2f5128f730502709ac10ac732966a4a02df02c50a9952d8624ca26762e9e2d4aad4129b7a5dc2612a6f8a17227efa51fa32a952daaa3ae3c21122a7b2bc1a9c4a596a161a8902a482d34a69e2a132326ac89a76a2005aa62ac2227d32885a9019fdb83
24d4b96f-58da-6d4a-8512-313bbd02a28e	11	\\x9254a9be66431a7e	\\x0000000015000000	0	\\x5fac09243eab4ca07ea6a623f12b0a2988aa08abc2264498d2a5b52351a3062920a63924df24102713a96b2c27234da8f3243ca41c26afa6712c51afc4a8c22aaf0ecba494ab472df3a6f9adda24161fca2bbea701adb72cd4ae5ba93d156891aa2dd2235ba8a62b82abf02d5b2bcc2defa11cadfd271514cf26bca65fab6114e42449ae2cad5b27b2a57aa98d24b1246faa03acb7a3022d3d25ffab8229e9a0a12a5caa77ab7295fea6532276267f2b3f2d6c94e72c95a851208eabf9a417a0981a7eaa6dac4830e7a7e621d4aca5a7caa4aea9d9ab1221d0ac7da65824df29ffa8452d0fad4b2f8bac0029882e82ad482950a828a4e42a6eb087aa21a50080362c7b2f0baa16a2e72d86289720e2a850a991a809ae4329552587a8e3ab5c267f246829a22d679b4c2aecacb4aa042aaba897282c238bad5e2c7a2be619be25879fe6009a24252355ac91a6e618c69699a9812118aba3aa5eac41a8e92d06275da5dda13ea4db254128f5a9c1ad47a359271129ab28a92a671da70db6aa4b2cffa957292fa2292819a91ba6f1a4819d092ee02cc5293ea57c282e2bd92a06af2ba981a9a19c752d2aa8a79d57abb329141b122ec4247f2b28a46daa83aa000040a86428ea2a27279629e1a46124a1253f24919c429b4ba713a37dac433192a0cb2bb1aafd2876aaa329812a76adf0273b28d22e72b061a1e6a91b32dfa30997542643a822297ca42c2aed26101bb82027253ca51626a331df2694ac88241faa912d882aed20fb2a3a1199298aa689257b28501d209c12af3eaa6229ec90baa8882efaa704a68baa829893a6172a02ac022317a8832d07aa972b5a21b226682f85a60ba4bc29f02a222d72acba97efa484a08eace8aac4ad3123bfa9a0a700808ca7b420baaa0a29b7a03823a7a557a6851ced2db72a43a55aaad7acd41df499c9a5961ce0a90b2b62acf42a3a2d632efb25a418982474222c2bda2607271b2d05a5892cf427229e32af9ba876237ea661238b9f75aa3120511aeba5012721ab0b217d216226d9162a2651973da2221b18a908a798277fa8eba466ade6a8c6a3
24d4b96f-58da-6d4a-8512-313bbd02a28e	12	\\xcfac0c9180684e53a37d100381eb5c59	\\x000000001a000000	4	\\x16a8f2a80f2ea62b88aa81a1b51fe11f34ac45a9b8a6722c0c28b22c09a9341cca2d6328002cf9aa55a88ba3f7a81b28cf29ef24e79f8a289cac5aaeaba70ca5f2a9e024372f552c0f28b5a80a25ab11cba0dd20d4257015a72844ab382ad7204e29e4265ba45bac1a2ca2ac07a649210e298399302a72a627a20a1dc8a4da2874a8542416af42a0ca29e3a83aa88311d4a3e623e72c32a8292cf5a04c288ca708ad9dacd425fe2b79a62fabb9265b2bc928bcac8f2d8b1cc8ad282cd2a8a7af3ea30e2d9da8202e9d1e3ba5762427298fad87238022052d2ca638acaf2377238ead932a82af24a7d7ad9d1d362a642970a5712c2ba03a2ef2b06ea34ba2008099acb529922c582d5327c81beeac98a3fb271f25a8a7a82653aa4a179e1a672516ab91220aac372a38a2b51c15ab1e26c7292b2d5d280ca2d924ca2c1d2e872d1529a9287fabda2c33aad8ad0aacaa219ca5c322f428a0a8792582a7d82ce2212e25e9a20ba80c2adcaa0c2aed2657ada1192a27e52f3325e495b29b8523a7249ea937a6fa2a7ba5ef2875a20cac0429d9280c2816a9ef9a84acfb291eacff98ed22d3a50e2410ac1b31f599bf2825aee8a24a2c72ac44aa5da4ef2e5a980000552753a38124ef2a57acd1aaf32adca35fa5192f8aa33d2bbd2a90a10d1bf723b32e3cad96ade4a3631fc599e7ad70a432254c2d0da12514adac6aa3fdaac22ae3a6112202a9cd177baaa625172d09ac4928eca87528592727a44dac352ccaa829a8d21d73add6a8a72207ae4622d59afda3a8a0b5ae2aa7d9252a269325132eff29e4a74ba668aa94a5b12c372cab2b0694262915a97dac1b2ab8a2bfaed7a2f8199da8b52c5b1fa82ca130a324512dd59c4cac41a4789d81a629ab2ea300804eac4b2c3ea571a7d5a9d6accaa54a2bc7abceab04294caa68a1021c5830a11db02bc7a288a5d9218d9fd52a432f2e2d2aaed42c5405729bdc2c29a88323b7262ba8d229231c0aa31718ad277d271b248324f2a5ea2864097e8d4a2be5a4fe94b5a8b728fe9c57280ba5ac256993ea21e5177aad65ac09264521b7b082ae0a1e
24d4b96f-58da-6d4a-8512-313bbd02a28e	13	\\xcfac0c9180684e53a37d100381eb5c59	\\x000000001a000000	4	\\x16a8f2a80f2ea62b88aa81a1b51fe11f34ac45a9b8a6722c0c28b22c09a9341cca2d6328002cf9aa55a88ba3f7a81b28cf29ef24e79f8a289cac5aaeaba70ca5f2a9e024372f552c0f28b5a80a25ab11cba0dd20d4257015a72844ab382ad7204e29e4265ba45bac1a2ca2ac07a649210e298399302a72a627a20a1dc8a4da2874a8542416af42a0ca29e3a83aa88311d4a3e623e72c32a8292cf5a04c288ca708ad9dacd425fe2b79a62fabb9265b2bc928bcac8f2d8b1cc8ad282cd2a8a7af3ea30e2d9da8202e9d1e3ba5762427298fad87238022052d2ca638acaf2377238ead932a82af24a7d7ad9d1d362a642970a5712c2ba03a2ef2b06ea34ba2008099acb529922c582d5327c81beeac98a3fb271f25a8a7a82653aa4a179e1a672516ab91220aac372a38a2b51c15ab1e26c7292b2d5d280ca2d924ca2c1d2e872d1529a9287fabda2c33aad8ad0aacaa219ca5c322f428a0a8792582a7d82ce2212e25e9a20ba80c2adcaa0c2aed2657ada1192a27e52f3325e495b29b8523a7249ea937a6fa2a7ba5ef2875a20cac0429d9280c2816a9ef9a84acfb291eacff98ed22d3a50e2410ac1b31f599bf2825aee8a24a2c72ac44aa5da4ef2e5a980000552753a38124ef2a57acd1aaf32adca35fa5192f8aa33d2bbd2a90a10d1bf723b32e3cad96ade4a3631fc599e7ad70a432254c2d0da12514adac6aa3fdaac22ae3a6112202a9cd177baaa625172d09ac4928eca87528592727a44dac352ccaa829a8d21d73add6a8a72207ae4622d59afda3a8a0b5ae2aa7d9252a269325132eff29e4a74ba668aa94a5b12c372cab2b0694262915a97dac1b2ab8a2bfaed7a2f8199da8b52c5b1fa82ca130a324512dd59c4cac41a4789d81a629ab2ea300804eac4b2c3ea571a7d5a9d6accaa54a2bc7abceab04294caa68a1021c5830a11db02bc7a288a5d9218d9fd52a432f2e2d2aaed42c5405729bdc2c29a88323b7262ba8d229231c0aa31718ad277d271b248324f2a5ea2864097e8d4a2be5a4fe94b5a8b728fe9c57280ba5ac256993ea21e5177aad65ac09264521b7b082ae0a1e
24d4b96f-58da-6d4a-8512-313bbd02a28e	14	\\xc07d061ecd44534f69111fb62ed645be	\\x0000000021000000	32	\\x58a24b2975acffabe0229728a0264c28472e7721aa2c172e03a3a0a29a26caaac9294c2d95aaf4a6172b8cacc528a79c5a9de71f49ab7f29a628a3a6c1abd4aec3253d882929742175a0ac281028da1decace69af119c92596a4d627489055a4ad273ba547260a304f29682f1d2ed230d3a945ad152dcc24072b831a951ac62a371a02201ea53329dca5abad142c2da43c2c80aa5f2ba2a395a837263d2ea5276da868afa81b042bceaef3accda5d91bd7ace4204b9f569ef4aa372916a89222ffaa27a55f99d12aea1e582b162778adb61bfcabd22177a97622e5a37c194a28e622222e822ec324bd2e180ea4218f244c2385a450a0a2a511acecaa05a600808b276ea524aa0b21582c4ea8189cd8a102aed22c9b2439ae29a897acde2485a5c928059f562445a72124982c632cafa5a9a6ae2b2fa979a94c28d328192444a8fba4522ed9a374ac732db9281b2877b0a025bf1e0a2049a4ab2c1d29012a8ca0db2cbfa5d5a4bd27a820b1ac5e2409ac8a25d3a78b29bb2dcca8903011a1812bf2247cad231ddb1f4c29b725ac9d95245ca1f52ca52cb3aa64a011999c9e5ea5b3299aa81127bb2e74abdbab9fac1d2806a2d12ec4abeda9fd1f4fa418a300006329eda2feabc9a5af282da8b5a88f229c8d3f2ca9169f2a0e19b618172d792aaa29549ba42313a9eb2b249e80ae432d31aaed244523572dbaad5c2d97aa40a50b23b227fea60bad0aab85a97ead57a8652ebda926ae01a6e9a914249b2cce2060a60e96e8ac98a407acefa872261126fdac221f5425312d412c90a002ab19a7dc1f73290ca7579db0b03a2c7820092b262b43a50fabee2c2526c22596204ca80dad24ac94ac4226bd296e27032df92dbc1b7dac6ba3dda36ea4e6a96d9c008061a8e1294820a3acb3a5ac2d6728a1a0e2a344a67525fc290a299da968ac2d296eac48ac3aa54aa87d204fa4772df62653a56aad0baa55a5fd294e1c262ce2a56d9701ac6794502e1e2ae8a8e528e8a910addab0d1ad4f28eba69c27c9a1e7a79cacafac0fa4a1a65621a725272e7d24eba902a954aae12910a0c527b1ac6d28
24d4b96f-58da-6d4a-8512-313bbd02a28e	15	\\xbbd5249f4b4dc39c	\\x0000000016000000	68	\\x8614402ccf9df8286fac0fa1672c47181724921e6e1d2e1b27ac78a95325b4ac552af2a992ad1218dc285d30af2dcd29f629f82ba924e7a7cc28dba4c718d42c8f2910a881a83a28be2efda0c02b0da7df9fcca8fa27332833a8792118a2291c70a3f29aa3a8a41ddfa226adc5252f2cfea676a42d22462818ad4aa042a5482b92a473adcaa48f2d50a384294ca5bd28b52bad214ea8bd23292cceaecf2441ad50ac59a8a9a56f29b7a9889f0c2074a287ac40ab3e9e37addb24812eaaab2ca816ae2ea545a5fc2d10a12d2ded2caaa82da8ad25f3aacba8d328472503a59627d4ad0b28c7a5d5a7763068ae119faaa9f6aacd283da8f729f6acf3a9e42d008045a3241caa2c1730842da82889993ca506126ea6022421a7db219729be28df22b2acd0a8da1c3eaa0fae222c2e20eba25c2c6a10012d81ac19a1f41cc72ccd2d4d2617267c2a182d0224faa8aca75c2c2f249ea77da415ac4a279d99d3299a2b8fa6c8a712295426de275728c79e5e21fa22b3269b24482ccda5102a7029f095cead8e22c6a9889f1ea8a31ea7a87497691d242920a7742b2b2431291bab2ca1fc2d97b1e9a900ac0bb07b2f4b2c659ce4257621d1a9fa9d1d2d50aa22a8000026277a251ca00b2d0a29afabe62146a89fa904a91c2a129cd32ad1a98e2e7025bb29ef2a7c2cea9e53aa562d64af9ca6999518a05d2bd924b1ad12ad09a16dacdbac04a700a6fd2c67a4e0ace5a773ab99a8b9ab1e22712e60a956a5afa2860807a4372df2209ba0bba5adad77a8112620aa67aa9417ae2287a84d234a2a70a5c62b76ab52addbab3b2ab8258fa42b2b1e23522d459c132b75aaabb074adfda9229febad3ca8ff2a8b2bd42914a83124a396a6a212a64dacb627b5a8f72100808f26479dc527262aac2874a21f2ca4a20128a5263db0753066ab0b2edc975aa15d1f13a537a9c72a2020592243a1572507236d2cba2b302c1a2baba41226852caba559a725a02ba454acf3a8eda511aea4878124222de327d9a8f52884ac482a51a71929efa62b2f49261425302466a9219daea9942d37a6d4a5ffac8aaceea7
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	\\xd140be0dd9635f6b	\\x0000000011000000	4	\\x8f9f51ae6b2ae12b0da5e6ab5a31af9a199fb8214c2ee4ad4216b02b0f2874a7ada54aa85c26a2a29aa8cea0a12ba622fd2a272420285aa4002ac9a51c1fb5a0a6ac3cacf4a7bb208a2c7da7c32ab2281d253024881c73a1922bb89cc7adfd1fc527bb1955ac5f2549a0b42f1a2e0924129ce2a190a2a02c24acc5271727a9a5c7212b1e36ae3ca0e19d94286ba82cac042d75a7f7ac7522622f94aec0a662306ea548a8a8a16d2d63202f2199a2feab05aab9250ba51927a2a8302347a80824d6aa5822d9a60b2d57a5a7292aa8e3ac219221a86ba8b2a8012d09aab5211b1e5dab0b1c48ab802c9a27aa25bfacb7a8c4a161245fa56f29582b7ea7f32c008016a738a7faa5b2153e2bdca5bcabd0a234adc2a92d2d5cacc1b0d9239da9c6248aa473a7a9a9f19a3f2b87adca20d92cc0a52c26602a9f27882484279b1bb32252a6862a3ca8faa980270626d8a4b82cd02106296f21f927c9a7da20a99e62adb92702aa68ad5ba059292f31c32642b0df2660a8549a361a7baccbac70a911a995a4142854ac6426b12eabae4d9998258d27e2a029a646ac50288429e4a4b3a4612484aa2f22af2e7c2f669fb4a6c3acca2cc9b0a6aed61a402d8da654af00002f291ea42b22a11e94216eadd5297026491cdc1ee81ef39e03abd729b62ac42a232e3130889e6d1d7fa5692704a3722c502c1629132e78a1e19ad627e7a3c8a472a856a8e51a39a61fa9eaad31ab292edc2844a5d226e22ce41c31a97cac0ba69aae582ded2b78aa259681a95e97132bd82b842458a963aaa1a3a02cb9a9b99fd5a1f82173a35e1f822a2aadf62bc31e52a5192378a8c8a8aaae892c812d932cfea4c8278226d6258b27e6266f2555a717a9bba0a923da23d5a496286b280080f59fb3a674a4b629e59a74a8abab99114fa5c412b82ce02dfea7752a682518281d2c2d2bf4a7a21feea4af26c226d12abda9680f44a5e12f59a4a4a2bca2ec2a9eaed82783ab40a7879f13aa3ea7a72ebea622ad761ff32402adb3a5fc968e8eb0290c292f2c49967526ac245208092828a84c1f38a8feadf12fc3294329c6af
24d4b96f-58da-6d4a-8512-313bbd02a28e	17	\\xd140be0dc48ad149	\\x000000000f000000	4	\\x2424f4a88025512c522277ac8730a729a22c1aae4eacb6a8fba716a02b21ba25fb260b28ee2192ab0b2898a8c82d13a048285f2ede20e5281a2e73ac9f2a4e2dc428f5ae3caf1ba3782dbbad51a8f129592d2a25482678217228509d8b1f8f28d72492129a9c71ace9a8f727982a079feb232ba7fa2a7e2d90a2522b9e28b12d1da3161ef0ab152936a0442b1d27b4a1ec2c7f25d1aa1c9cc72d02ab9f25b92e4aa660ac6d990729afa765a9fa2396a37d988e2b17adaca22aa5a09aa226aba93b9fe0a65dac082ea6a97b260f2c20245e29fda119aaaaa4eb2e16a86cacb9a40c24bc2412a8df2d98a81b18aea795a50faad0a5e624cc2afea024aaf42b0080bc2546a95729b327892c30a5dd20d6a6832756a80a2848ac86afa529882926aa8899c328aba75a299e295db061a8202ed7ab60232e2a2f9c6229d9252f28b2a1582425229ea855aed29ac0a321205d1ca198ca2097257681bf29ba215aaacf244a19bd242da5a51c94181d2cbeae26ad59a82422752480a260ac8c9f8fa3249e4eac832b2ca83fa250226bab9720832a5fa8131f439c5aa7692a6b983f9964ac2428bfa9ae1c0b26ff240723c8a118a13e2ab92969ad2ba8232afea3f3ac0000702b73ab432c34206896af9c5928f12e0524041df82308225327c5a554298c17812dd8308ba41a28daacb3a3742bc8ac222b6d2efb2e05adb3ad4f29512d0d1fa2aeccadb6a09e292c2b5db190ad4aa9c8219999c925352cce2a822737ae08a875a9072ce822342166a80b277b28d1a9c5a4b8ab48af5eab4ea4c32dfaacd711a826e7a9dea5872b792ba6ac802181aa51adef28c2299c9f56a93d250aa1e0a563ae7083171b4d2950a8a4abbf2e9e2649268028189e562448ac7726482d0080abaa7fac702c202ed4a8fca1a7ac3aa38ea4d0a4472bf52c892778a9ac2827a4bc2a8aa584a95b2927ad0524492ca42db91ff1a8e82196256a2666264b28a72d08ac6c2a2fa86fa6d62e76a458a001a17eac85a92f241ba6b1a9ec285e2578a65898f3a6b627292984263129c4a8c7ac23aaf699efa4c7b0c22cb6236d2908ae
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	\\xaf2c0f53828c9e9d	\\x0000000010000000	4	\\xf629a4a9082af229a7273622efa84d26aa9be1a8952c9eb0d6ad67194e26f7a9b31662999d25a7aba9a77ca891ae2b2878a94226ec29ed280d23569d239bfa24052aa9a4d1a24c9e5a22dbab8ba1322d311888a0651b131f322a88a8d11b0f267d2cdb274caa2c272b1c772a8fad4427b925d72f3e25c829642cea2840b0b62937a97b2d4bab2a29771fd8a800ad5fa8092a4f2532294f2cdda65f25b72a9f23ada86fa7beac4da9862cda1d542c992c1628cf249211d92a91ac1d2ac9a9ff25f2a06129b2a4792f5f9e252723251728d4ac502ce6a8cc2bc22684a9a3adc52819ab6aa837ac042ddd2775a8012cd6a7152896a510aa08a7542c93aae7240080e22977289929b92c632413236e89daa6f2af649ffb2caca812ae2eaea32e3e2f10294022c6a8e327e4ab21ad28ab5ca0dfa8092e44aae0ace12bf02a5628ae29c7a8ba2565aaa11e96ab84abc5a7f01cf91d549f619902a8572cecad352897aa6c2987a701aae7ad2aae372f782b12a636aa05223ea88ca11f2cc41853a8062dd5a18caa8c21612bb22ec6ad0923f998c120842c36aee420039e0c2d15a65d2ded9cb227daa4481c102fc42d2a20221f71aefd1ed8aad927c517f7a267a200003aa46faed72a7f217fab102a6928c6292426fa2acaaf3ea9922d9baa1d29de13052b12abed1d36a646a8112c2124302e8f99b3ac1ca5ef2c0daf1120f828ceab60ad63aa25acfca65fa6ff95152e252e55a962a9341f349268264ba4212878ae5024429e382fde2026adeca5a0a02ca1dca467a802ac8baa9a27802caab0082b24280f2b41a60aa33f9f4ea5dc1bc5a820216f2ccea864a4409956306a2b0324eda83ea9a71ed8aae3217dad28abd4ac5c26a92987a9a52c96a874aa5b2700801b2c6f262b27ea2c8724e9aa77a49c2933223ba8a41f89a64629fda6e82808220a2a0529a8a1052ce8a5b029c12624a3c1a6dbab132b4e22eea968253ea77d258f2ae2ac0b242c24ccaaafaa21a846a50c24cbac94a872a7ff1bdb29c8aa37a90ca8d6a149a93725a22c5128e8220a200730aea09528a424b729ce1d07ac891b
24d4b96f-58da-6d4a-8512-313bbd02a28e	20	\\x0c1e7d73996deab9989329f5	\\x0000000019000000	0	\\x28a62e25cc2d8e291fa9ad2404ac08a77a293d2a9c29912ed8a53da9f8a9c32d84a9aca8c3acfda7f803f4a6ca26b3a5322436a1afaff22be227cfaf16acf2a73faa7aaea597511fd79c87a217a21d971624caa90c28be9880aa172c9e9cbaab492cc49653ac31a20ba6e92d72a9192e272a2db04d2a1fa2b8a39f29eda8dd27de240caa85a990adb8a647211f2ad5a7b2a25ea29d283125032926a4eb114528542126ad6da86626ba9dbb21b5a36fac29aa302ff0a998ac53aa332f87a44da8849c05a1b2a87d2ebaa4a42d3d29ef9e3ea938a0cba5c6a509a8e2a93a2ad5170a29002a69aec02acca4f9a25bada9ac1a9d09289e2c1d249eaafe23ff2c0080bda36095ea2a54298c1ce8a617a8cfa2c1a8822a2cad7797d4284da94a1cbbaefc2a0f2b74adbaa9d6269229a3a9faa956a1f128dfa9932650ac6e2470a65f2af0a496a282a536a86d2977ad0c1ea2a34dac73aadaa3ae28a5a06f295626d9a4f99c7b2216ac4b254a2e32247da7d5abee2cf49d69219b29f21021287da6ac289928cc22b2aa2b27581aab2a2fac3da2692b812b111f1a287da9dbad752dbaa5dd263e2d042e20a5722db8a4cca72ca9fd2cfe2da1ad13292128b5a5be2a0000de272f2d52a3e9a86f2ee7a4d9259329209a832db6a863a10217cba5a92c9329cd239eab37a68e288c2ff929159fe12dd1a7bd253b2cf42c02a08a2309ad3eac9e2b162d72ac0b2e4c9edf2c2c9891284fa8ff9024a14e2cb4288badf9288fa181aaca2255ac102cc0a9382d812b462aeb2177a9d99573215926ba2adca231aa03270724f6277aacd1adeeab39aca8addf2af6ac20214229552bbf1ed02603ad2fa5abac302cf72ac0a8772798280b1b0428cd9fc7272524522e400f9e240080f7a090a7ff2c04a49f285b2b242d9a2850a6b2acaf25af2e28a59b2c829b079e1fb0d02879adc8ab73aed8a25431722be6a810ab79ae01a8a22786282524b128aca40b2004a4512f0aa4aa2403a9d0aa43a90b15caa4da2c3f2682287dacceabe3a650ab3aa3aea955a0a5287126a42c41ae0da4aeaac32b5d289eac4d221827
24d4b96f-58da-6d4a-8512-313bbd02a28e	22	\\x28a6e4fd846256746326f5fb4070f4df	\\x000000001d000000	0	\\xaf238a283bad2918e3a7e8220d2d0a1ead2bffa8fd28f68d79afed27c514a8a9e7a42b2c3ca7f0ac3ca1db2ca72ee922112b21ac5927ce29062e16a8c524492807a617232fa3f526c9a104ab2fa2f4ab5d1d09a99daa7fa2182904a9d2a6ef1b5429722919a903b0a11e4aa93b9c46a11a28f7a57ba57424bb228b2af3ace82b48adb4a97d22982683afb32733a6a7acb328583077ab879f782460ad5427b2a10b2a07211598912b599d8fa69ca2b7acba2a54abec1273a65128142de12b5521312be41ab9abe82fa721e728f729db2aa4af1a2596a6a2aad1ab9819a1aa30ac0b16e3a2d418fda3592589a60eaaab1fbda6fb231faa792b362af721192d0080d5289ba5162abb25b09d2b250a2dfdad27aabb9400aaa7a5d0aa92aa5a24392ed52a6f2c2eac1a29082c06266b273da6402bfaa7852d9eafa1a66a28b3251a2a99a89a1f3aa036aceda76fab671591a8a929b91903a8a920d6a91ea898acac9f0a97a0a997a87d1c7fae8d29ab26a125f728282ab524d9a715ab23984b28ca234d2f011d04aedaa919241ba689a9b1217aab80a7e1ac60219d196123cea54898e6adcf2b0b2ee32869a4662d211ca9a8a0135a29cd2cd82d772bb7afe2ae0000dba4062d72a9282e842875ac54a1f22c452ba19beca06da9d428ad94d02be9298d2d822e342bf91d19a3ce215d280aa907ae4eacd92b6fa783ada425702ac92875acb59f4c2a1523fd23902927a049305c9a272ad4a9caabb427e3ac5a11cb290da65fb28b2bd1a8632c1423bb2caba8c22836ad422a871b802c44a4faa65fa9a12180a6c0a8c3a7ac2afd9dd82cd32262ab1b29d9ab6e29aaa5e5248c24b11f50a9961f37a8fba63e2cf62836ace429692d451d3a25522c212a3e9c0e2c0080aca798206bad9a2877a832a8cb1dccac0929d718eca86024472b9a14cea50b2f242a083049216228bc2d8ba46f225caad821fa18e6a891292128a6ae94216c2c1c2750ab4f291e2a8da96dac40a5141d77283ca0272fbc222cac2fa4e52c34ace5a53aae2090a4a09925582cc7297424be9b45a456a755a8c52a28a5adac84aa
24d4b96f-58da-6d4a-8512-313bbd02a28e	23	\\x28a6e4fd84625674dbac9de02fde39be3e2f8ecc	\\x0000000021000000	128	\\x0da5182da6a9729cd3a80229c02dc5295130282207aa95a874b0e82bbe28e7a92726d3a663a7c697c9a0b82da524f0a4712868ac582a6d2bb02c8bade52c8a245e26809ce6aea02bcca8661e5fa090a8b62b1aab16a1f9196aacdfa894210a9c332c02a9fc2220a59c2841af5e2b882af82a6a20c99c5a27739d7a26afaa6d2635ad1598012777a820a84b2ef9201f1817a14f26d9a3b42d41a5ceac8e271aaec79e0dadf220bc2d2aaa3eabea2d96ac1e293aaaad2b002a8722eb2c6226fd1f052448a9a7aa742f24a5b72cdfa5992e7aaa1220dfa788ac4eae8423d4ac5d21fc171c24bda9ed1d661f8d1f04a85aa1af2353955dac372c4620fd244d2700805c2b7ca86baa30a622a78826a62c99ad32a75a20b4284ba49aa063aaec2e9e28f7a6892390ad89a0b31c5021cc26869a4f9724a6372a15ae97a9b01e1b2bd0a4c2a7362cbc9ad4a3fea937a10da8b9ab51a3092c69afea2748a5a0ad26ac7e243524d1255c24ec298a28832450aa6a981f278da3299f0da73c9c88a917a9321db726bf207fa6c3a9ffa4ccab6423b32ddfa902acd9aa80a58e251526749a4faf8c25f123472d94a95d26e6265e13bba804a62b31c024df2d82a5baa229ad0000a7acc51d63aafb2e111549a7631d342cfd288624c11ea424a829e4aac92408a9e930f626c69b321bc42f01274d9b33a413aa1b9f932671ac7cad8ca943219d2c199fdd1f3920aba089a8482f73a01c2f6d286128661b75ad96a1dca5581fd62631a7cead3aa3091f19277e2f41254ba4e2262eae412db427412de2a5ab26d4afd3a1342afda168b08a2f8ca451257c2aafaffaa70ea7662c80b05524c125e624eea3582b48a7feaa6526a42c38a83e266e27d4270624662066290628122c0080e926dfa741a2ce2a351ff2a41a1c3ea9bb28ea24282cef197c2c929d5829982ea22aeb9e6caafd2584a041a1d8a5f9a6892b27a6aeadf228e425d4ab092c462ed326dea58da5812cc22193a58e29cf9d84a27baaf0a7112827a99d1ce5293ca74ead37af1d2368a85727df2c5127232a85a5e0ab08ac751c562530ac3caba9a0
24d4b96f-58da-6d4a-8512-313bbd02a28e	24	\\x28a6e4fd8462567461f6be76ce90fc56	\\x0000000019000000	0	\\x0d21802cc2a97b23cfa951aa162d8ca6d12870a6d8231aa9c8ae4b2142a6841852a9c72ab9ad8ea6b9ac9b25b80dbaa66da9fa1cd4269f2ea02cfaad53263ea932acaf24dca47326d7a77e9d01a84daa1e2d11ac8c21f925989d6d2821a777a4a1243c2894a707b064204eac089cdd21afa895997721dca1722d382f31a82a2b67aceba724a699a482abb8196b2b7da9caa5402c3caabf288c297e25592cf8a0e59fc8a74b2b7f29d4a183ad4f2d45ac952c492648286228bf284aa1da9e522c6722d725d7aa832ee0ac5629111f2a2c82a91e28b21d38aa8da415aae4adb427f0a69a2778a868a5eab0549a63a4abae89a773a7941b3b29091919250c2200809e1729a9d818c0a6f22259a12e29e1aa71ac5d29b52568a69faaf5a99c30542cdc0ed3a5eeaee8aa962a5d2a54278fa10d9c90a8ec2f18aca91d702c752720a7aba20927beab5d25c0a846a81cac39275922e8a421aaac2afeae12adce9dda28a12c2e2479aca2a318ab67984026fd9ddf24342b919ef9a82aaec31ecd20be2a5c28252b3d2c20ada52665af0ea63625cca959ac07ade3a2c324469c2fabf6283eae062f292fd62c6baa9a218ba6f09e0a25ab2f9c292e2ff68325ac54240000190c9d2352a5252d4f2c40ae11260f28ca2635a913ab661e8b274422cd209d9e1d2f8d2808a9e9a3152ca82a0d2e9f2a80a2a718dc2839a05caf8d93f0297e2c88270e262ca6cca7e3201d2379a8e72d402e7f9f8d9edfa54e9a9b16d9296325652c47b0a12702ac96288e28f22cb123242d45add027b51dc92fce2873299a1bd1a9e9256d28c6ae35a559ab36252ca596adf91911a6812b4ea98828902911ac9ba68f261f2075ad7f2be229dcaa8ca15f2bd025832440214ca958295b290080d51d752755acf72c1fa8bf251c2dab9f4b24fb25a5a12ca21c24292b22a49722fa2a5b2b31ac53aae22781a8892b22a9772432a004ac3b21e62d46abea28752cf526dc985c2d3f2bca9f3b1ec8a7c01f35ace928da29f324e5aa492d3429b2a189ac5facc79e6fad1f24b42d26a3fa2cac14efa4e1ac2cac0f25fbaef4aadb96
24d4b96f-58da-6d4a-8512-313bbd02a28e	25	\\xa12e4eaf770cbaa265da5648	\\x000000001c000000	0	\\x5f9f82207da37c227fac13acde24909a27acf6aad628e825b8a5ba9d76ac7b236ba3142578ab03ac33ab29a715aafaad9da9d525e3aa132e712195abbd27b6a691a8699e9529592ef02a17a9782507accf273ca957a9e82808a8e9a469295ea665ad8a27b2290cac6a2742a416acf8a403aded9c0b9d41a9652bb4285aa91b2647ab911a9f28ef2bc8a2b0a8b62c52a70ca0cc26022c49a8b3a45e2750a00e2160ace2ac97a2cd2d5aa274a40ca8cca1782a5c2c6ba968acfb2aaa9c841c042093205ba73fa94a2ec720f52da6ac0828e7a9cea28f22219ae79deda01aa8db2438ab6ca889af29a9a4ac93948a2cf3ad951cec26f81f612aba28772d02170080c9af832c8b227c23612b232bf4a96927f8a3dba2eaadf52c27a150ad0b2c66acae9f6da640a404acc02bb32be21988ab3ea001a7382541a8d22cd22c751fa5a19697bda79c2cc72c65a655a944a445a372a9b3a969a5a7265da8f026882dc325932d3b1bb42888adb9ad7f191f9b60a89da96d2c369b41a85f22d527992e002541294a2cd22b16a9152d349cb6a6612461a4ea2a1f272e2e2aa498a25a2bcfa0aaaeab271f230829e62e9dae5a1dd9a182a9372bbf9d5f2bdc11372a1da80000e49a61acae2d8aa7f22b14a7952bb09f5c2dd12a10b0a6a9f42ce02913a4f9a8672ff3a0de2b3d9dc0a97e247328be2ce0a818292529bdac85a498a8ee2ae3a98827071fd1acd92feb2b932f59a53ba3532cc4afada40f2d91a8da2731a76a26cda5732079a00da6da199c9c742e382a092d2dac5aa864a9e42d95a344a9e22f70a11aa8212a91ac49aec3a7d51d1eac60b126a93ca908988d1d0b24b91a77aa86ab95a848a5282fb2aaeea2a8302e1ab02cc52b2028361db3aea89b0e1f0080b6266c263ea1ca2847ac3cac22a0b62aa5aa6d2bc1227629b2aac5a61a28f628ed23f624abaae4a913a5272299a6d3ac12a7c9a96f1f24aa5f2b8aaf2a2cf821d0a4dc2211ac6d258ca0a1aa3f2b87a517aa6b30f529dc298d27512e911c9b232ea3dba9ed1cbf9e5a29a8282e243b1ff0a920a9c3a5492a3f2a94117920f326
24d4b96f-58da-6d4a-8512-313bbd02a28e	26	\\x28a6e4fd8462567480684e53a12e4eaf770cbaa2	\\x0000000023000000	0	\\x20a1b3256ca6e9a181ad9da88226609b93a375ab6e2663187faef622479bc1a350295e991b1569adbfa1d52566a312b073a085a481210e30602893add62abd9f5aad24a779298d2a789cc9a8ed1dc8ada3291cac6da4362221a506abff2546a536a296a28ca4b8af222b55a64faa22a87aa836a5090c1724942ce82b0cab9f25ceaec1a7611e3ea433a782abdf1ecfaad6a9c12a16a0822c8d1e80ab6f28c8a2f4ae6baf7424ca2edd21caabd02a15aac82ccd26332eb921a61d16297627c99b1329872439a65f2d6ba8f02ac9a81d2b44afdd24cb25dfa95daa4ba901ab2e240ca85aa218b09399faae10a23fa2aeab87a91192eaa47b2ca11cb22bb22b0000d9a9c626631c28a82f1fc52c1b249ea2459eed1629acc0254daabba70a2d33a4e527b59eb2ad1ba74c2d5fa5c7290baa40215e8b112ebcab2a2a832d7b2a6ba111a26a242ca77b2958ad00a637ab8c28722691159dab5f2bfeabddac35274625b22ca128c3a60aa935ae3da41a292527cc0d9629d2227fa853a813203a2b8023b62ef92c212d27ade7238222e79f732b54149a08aba5842bd3a9bf20eda29ba372aea72cba2c5228e12cd9a4b5a9752344a1b62dca2ff62cf4a821aa6e940080d3a5ca9ede99952cb02057a85b2a702a602b2629bcad26287d2c6b9e719e69a54c30dd22e3a14f1f0a20a125392e4a28aea6d3240d2896ad67aea89df12a82292f263e265ca92528272aca2ead23c32bd62832ac57a6e89d4daa3ca9589268291c28c6aea42ce3a940298b1eb72f8f9cac2c09b0cba8a2a87f315b1a7b2cce2846a8782132282daf6e18c0aada2a78248fadf2a878ac9225a9a0122a6728c7a86ca09025a91e08a92f26e1160a9efb23162ed9986f939b2b07aab1257e2b0080c32b651a5caae32c09ace4a60a24a19875243124392460a80a2440249a28df29ae2fc72862ac07a8c0a137988b93c5a93829dca0a6a92fa0252e9fb0cd2bd426a827bca6199eae2c2525aba954a16f260c9d1b0e692b102434a97c2cad2695a459ad6fa7f41610a86a29d82ce10f162be2a827ad23ad9e24332c2caca7a80222
24d4b96f-58da-6d4a-8512-313bbd02a28e	27	\\x28a6e4fd84625674c3da2ea390116ce4	\\x0000000016000000	0	\\x52a4d32a5bab2b29d2aa5e2c3530ca211a2d4b1db6a582ac27a7002a3c2c7ba6ad1c36a0d79a89ad1927aa2c491a82ab842af8a21d2a22298526dcac192fb2288fa0f6261fa8d52a2aa91b25dc23d1aa8422f2a168226da84726e4a91aa42f9c2b28bda917ad1dadcd292dae3d2bfc289b2dc2ab2aa803185428d89a3dac24a2c1aa5da92d2a5d2afda611263fa8132c0f0c3d2934a59a28c59e35a9891e79ac62abf5a648251c2c37207da2341f25ab41218aac6b2a00265da88e2c079def28c427c39e0caca6307ca99a2d52a4f62bf5ac622a3f276a245aa84aa8eda95c26a710f92af99f308dfda68825c3ae55a850a7e2205dabb12d40a8da91530e00005e2af8a6732b86a040acd22c242a83adffa40416d727fbab0d9fa12857298b2649a5ee29a3a9b8ab1125d71c352a14a978a3d720233110a26a25e0298c2ed626d11a9e28151d5eace9ade6a964a92d1b41277c2ae7ae002d51ad3aaa5da83e2bdd29d29754a71c254fa1adac652d722a2c1e1f9924272424a5a708abffa9e52c7fa01a2c4c299aaee519dca0491e7a226aac6f9e64ac37abfd1a65a0fea96aa305ad3d29142e65a7e7a2889291245bac0ca5d42d942cc92c542827aa5fac0080eca9b32ccba9102ae52485abbaa5a92adb265f9d1a2aad2d562092ad0228fe264e31642b3baac62a1e225ba9d12a9aa8c9a1be0239a1baa4acb1e39f062e8aa504ae3e29a7a3aaa933a9e325962159302aab042df304ccaab99c1bab47267e2b282a46af2ba8dca86c29d2a9a92e88a90f23fea9cb2688a67f2e3c234d2ca629e0220d215a24b5ac422c8210312672223ab0e4ab6cad12272aafc12919ac5da514a6d0276aaab0aef029ce9e030e419d092dcf8d54a3c68f192a4e9f992c008061a61f20c6ab43178e9c3528cda98ea66d2a042a85289a265328c22ad128f024972a26280fa8a2163f2adca33b24189ed22ccba200ae4811ef281328df2cab25612a84ac9a2cbc2bcb2919a34c24b1272aa8a322c82acc2a35a8faa29f2cd9a9b3ad0fa87f8c29a8f7268529f026b82999abd0a65aab53a99c2aa9adb6a9a4a9
24d4b96f-58da-6d4a-8512-313bbd02a28e	28	\\x5f7a6b7d233bdfbee850a70e7d678c2c	\\x000000001e000000	0	\\x9929ab2a59aa27a20ca8f02ac12e232596268cab222557a9fc2734a826abfc9d70a2cf2c0f1753acb4a29226a82b742a828a582cc6a987a3549d68ab6da5f9a5912d58a5752c782944aa1d2c7c2de1a6ef2918aca62c1126a2a7732139a9e7a61ba4f42c4ca5c8af15ae32a0a60493a3342785a71e9cbf2109aef12732ac9e29822eca2cad28f82dc5b08f2fff2a20292428fc2ac4ae07ab5fae16a4582a152d53a68f2193a85329f029412b62282aacc6a59ba8d8aaeba9392e1c23b6b0f1170daa222ab7993c2d081d14a607254baa8b995ba52b27edadd89f0ca38aa7d32531ac48a96b204c2720248eacc22aafa786aa24227ead5a21f8ad1b1f3aa300808ca28929f328d32fb21a7f9e18ab49a875abe6a5a12e82a63528d1a19fa572a6962d8c26fba8a5abbd1e912a0a234fa9de257423851842a6a92df0253b2c7721b3a51f26d425be1a0da690a4082d7725b7a68b2504acc4a9d22bfd30dfa32a21062af2a87c229dab31ab0f205a20e29a77aa1128761c30284719db293aa4c22cdda1612ba1a2ad9e5f2b90a4412708ac8fa2942e5522cc21a4a4a4ab62acc02746ae7e2875a5e5208d2dfaab92286eac52a816284dab22a9db29721538b00000a22afeab661c7a22a0ac80a8a3255529912c6c277126cda136ad361ad42946a4952c272cc5aa95aa15aa21a239accb2f5f1f6e262388ada0a7274b2545ae0da79f1d1d2ae9ac9e24872d33aa9ca7fa2c5c9ff31c369f8e2d5b997caba2adc1a95cacb82849a605acd6aea8aa7faa7d99092517aad3a6d8aa8f9f4d1950a523a17121c2ae03a6eba410a5a8a01f2ece2801b0fba5c4aed028f5259b1db2a9e79bf11f6f2446a7b02d01a31c2c522e62aa221e2e22c9202e215c30292e93a80080bdac3caabc98ab2889ab5d29f9a4e2aac024132af11e84238ab05ba687a58f261f1e09308baab129b1aa412e4128c3a865ab76a7032c7214a8274428a723ff2482a506a5de1f821e461b67a19d281b2e72a8f8a870a8b1226c2afe2836a1ec2b872a04ab75a486a36d24cb20bf22e91f5526cd2a8d9ff7228926502a0b2a0ba6
c774ec9a-8e5c-3e7c-36da-965318387c73	1	\\xfa383b92f9b01dec	\\x0000000016000000	4	\\x8ea161a45c243e1f0124d41c42a303ac63ac1e2099a00a303727f72b5b2da3a063a839acf1a74a2a62aafba5fca76e29139e902670aa259b932029aa2eaecc94c4a6fe25fa2d112e052b3fa0cc247b26afa5c0aa10a5752c75aca41a72a05b293a2d752cb926deac1e23e11fc427ac2d58a8f5a7a42f69a93e27382608aac22e92a740a590a5daa39d9b53ac56a96e2804a5502918ac1e2cc1283320a92ed6aa741540acc4a8b72b63a20ea469a2c72e5228fc1db427472a9d26961ac1b100a455a5082c3aa82f30072cbd24f7a587acff2413214aaecf2465ab14ad78a2652d19aa04a428a9462636ab17223f247ba1b32022227d8317ab24988d2c7c28008030a4f3a841a4482c942a7aae3422f8abfca927ad690edf1af21e72a9142153aff82cfd23d82519a5af22f3ae88ac1d266f2b94a8b726cd28b423e32c04292c2185278328a62a06a1689fc1a5a6a8aca6382ca0a22eae50a86a30bf28982fb325762f11adfb23f7295d29cb1cc51f5829a42a33aeb2a60799009e52a65da5b2ab84a718adb4aad02513a302a3e828732af02be4a91825d2a8f22b472acb26932d2da151291fa9f09bd22d7fa8a326b5247caeac2629a838a5cfa9222620a0000026ac009fb425682ef02226a75a22233071a624299da90c2dafac19aa65a577a361283ea9302a45989da47027e5a5c2294b2dfd204613fa2bb627b0262e1ec5ad32ad1227a5aa3a2b2aa570267c28f3278f1e80a775a90f2cd7ac47994217a99c95ab06a915a988130da1e3a5322c5e281fa809a7acac272c952cf3a109aa582307ab53a65aaaa32be2a9fe291da5f4aa20b016ad0eb0c9a91f9e989d7eab102b4cab6ca883b0812a46a9baa51f2c3620ec295e2c43a5d0a82ca81a2bef9d00806093ee2b0d28a1161c2c0aa9e82908a6462c88a4b22ad5a830997c24ff292526a7a9962899aa26acbba61da20a2c9b27f825bf293da3eb29f026c82dc3aa4e29e6ae5ba84024aa993cad35ab90223f218aa5bb287b2dfe2790a669280aacb2252da486ab752179ac57a9432eab2b932d322c6fadfa2c0da510ac832870abbda4
\.


--
-- Data for Name: all_branches; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_branches (user_key, number, conversation, follows, attached, live) FROM stdin;
\.


--
-- Data for Name: all_citations; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_citations (user_key, derived, source, quote) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	1	I bake sourdough every Sunday.
24d4b96f-58da-6d4a-8512-313bbd02a28e	5	4	My sourdough starter is called Bruno.
24d4b96f-58da-6d4a-8512-313bbd02a28e	6	4	I love rye sourdough.
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	9	I work at Norrby Glass.
24d4b96f-58da-6d4a-8512-313bbd02a28e	13	12	I now work at Tessel Rail.
24d4b96f-58da-6d4a-8512-313bbd02a28e	29	1	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	29	3	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	30	4	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	30	7	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	31	9	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	31	11	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	32	12	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	34	2	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	35	3	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	36	5	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	37	6	\N
\.


--
-- Data for Name: all_counters; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_counters (user_key, name, value) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	paged_through	12
24d4b96f-58da-6d4a-8512-313bbd02a28e	llm_calls_earned	4
\.


--
-- Data for Name: all_dismissed_traits; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_dismissed_traits (user_key, name) FROM stdin;
\.


--
-- Data for Name: all_documents; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_documents (user_key, number, address, namespace, key, created, updated, ttl, expires, value, search_by, terms, vectors) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	21	-2468847592712463605	"notes",	"key"	1767603600000000	1767603600000000	777600000000	1768381200000000	{"text": "Under the mat"}	\N	\\xc7a78b3b9cf4b6c5a26ec094	\\xa7a72a30d8aa1f264f229921272cf019f22d8ba7842a2c2adf250a24042c2f21b82516a690299d21ee2e0f26f32c63a94c2a7c2ff515172807298f2ce39afa24a42c7f23bf1d29289414bf288627442dc32cd92826a6e799ed2d94ac672994ae751f7c255ca756a5442a572661af40a92a2a1badad294aaa832802a5112899289e27a5ab97ab0a2df0af552d51a07025f42e4c2ab09deda60c2567a95f2d992a1b2622a877282b2c86a5002d3c29092264a872af4ea037abb8a9a92d7badc4aa28a9e8262aaa482b112486a0552ad22ebfaf279f702563ac8621a4aa2824c5a8b3ad282ae2aa0faaae2a1aac9322432a852650ae871a751e38aca12168a2008074aa811d2b15bea9992c1faa0daf9aaefaa15a29ab256f1e6e200f28e2ad3bacc72801a52024f1ad7ca9de1e71a992a82da8f6246826aeacf2a4ee19c22691a4802eac24a6a3ca2d3fa0b32545a8c5a0faa169a8f42d1caab6a414281f253628c7290ea527a9141ea0aad7acd5287ba47e258aa7f8a023207a9807ad9a2618a5a3a670aab49508ace0281328b1ade126fdad9f2d54aac525aba5d4202ba963a852a975ac2910b21f6f9c542cd0a58fa957228991a3ac28a250a548a90da50000502c2922baa6c1283f281a1f1d2fa32f0a27b5280c23101c50ac42ac9b2a352681a862a11e2a54af33a9359e6d1ad01faface123c12ca427b3adff1cb2ad41ac2415c02bc1a4999d0226fcac00aa53aa941ee52584abd4a1d5acdea17fad132199282f2035a787acc5280a2111ad3b2997a90029721d282d02197b27ff9e79a7602fa0a848acb825e824f32aab98d92a96a62425702ba69c36263e9837acfaa942170d9dd2ae2030a5945c2726a9f01d97aa1eabf42766a07e964c212dac008069aeeb2137a46fb019a42a28a526c9af7a26b5aa692823a84228a0aa46a82319efae152dd8227ba6052b1b269b1d752ee42465283cae332d6526b21c9b287a26f32c202a1da7f027a72c23abd224d72cf12a5da2b7212aa6a029a22a259da79f2f29b0a86f29bbaa2ca5af2ab0ab97ae4c26d72c12abf729092724a8aa25dc1c
\.


--
-- Data for Name: all_entries; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_entries (user_key, number, change, id, version, kind, source, speaker, space, session, at, utc_offset, expires, until, previous, parent, noise, fingerprint, message_ids, tags, metadata, text) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	1	1	t6hyujy	1	message	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	\N	0	2633561240106991955	["t6hyujy"]	[]	{}	I bake sourdough every Sunday.
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	1	v6gvqem	1	fact	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	1	0	2633561240106991955	["t6hyujy"]	[]	{}	I bake sourdough every Sunday.
24d4b96f-58da-6d4a-8512-313bbd02a28e	3	1	r3zjxqw	1	message	assistant	\N	\N	monday	1767603600000000	0	\N	\N	1	\N	0	8850806011616921410	["r3zjxqw"]	[]	{}	I will keep your sourdough recipes short.
24d4b96f-58da-6d4a-8512-313bbd02a28e	4	1	s3kmwrj	1	message	user	\N	\N	monday	1767603600000000	0	\N	\N	3	\N	0	-5255949001583983948	["s3kmwrj"]	[]	{}	My sourdough starter is called Bruno. I love rye sourdough.
24d4b96f-58da-6d4a-8512-313bbd02a28e	5	1	v9svndz	1	fact	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	4	0	-9178550448301984432	["s3kmwrj"]	[]	{}	My sourdough starter is called Bruno.
24d4b96f-58da-6d4a-8512-313bbd02a28e	6	1	s2cv37y	1	preference	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	4	0	5138374478519894838	["s3kmwrj"]	[]	{}	I love rye sourdough.
24d4b96f-58da-6d4a-8512-313bbd02a28e	7	1	d35358z	1	message	assistant	\N	\N	monday	1767603600000000	0	\N	\N	4	\N	0	-3153926979165340908	["d35358z"]	[]	{}	Feed the sourdough starter daily.
24d4b96f-58da-6d4a-8512-313bbd02a28e	9	1	s9tnz9v	1	message	user	\N	\N	monday	1767603600000000	0	\N	\N	8	\N	0	5421867743872386432	["s9tnz9v"]	[]	{}	I work at Norrby Glass.
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	1	s766fcn	1	fact	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	9	0	5421867743872386432	["s9tnz9v"]	[]	{}	I work at Norrby Glass.
24d4b96f-58da-6d4a-8512-313bbd02a28e	11	1	g6jfway	1	message	assistant	\N	\N	monday	1767603600000000	0	\N	\N	9	\N	0	5853127034085247111	["g6jfway"]	[]	{}	That is a fine trade.
24d4b96f-58da-6d4a-8512-313bbd02a28e	12	1	h9nujj4	1	message	user	\N	\N	monday	1767603600000000	0	\N	\N	11	\N	0	-7062866977067913425	["h9nujj4"]	[]	{}	I now work at Tessel Rail.
24d4b96f-58da-6d4a-8512-313bbd02a28e	13	1	m23j8th	1	fact	user	\N	\N	monday	1767603600000000	0	\N	\N	\N	12	0	-7062866977067913425	["h9nujj4"]	[]	{}	I now work at Tessel Rail.
24d4b96f-58da-6d4a-8512-313bbd02a28e	14	1	d2f72xt	1	message	tool	lockers	\N	monday	1767603600000000	0	\N	\N	\N	\N	0	2445190894777007812	["d2f72xt"]	[]	{}	Locker 12 is on the second floor.
24d4b96f-58da-6d4a-8512-313bbd02a28e	15	2	y8fw4zt	1	summary	assistant	\N	\N	monday	1767603600000000	0	\N	\N	\N	\N	0	-2583000640583218916	[]	[]	{}	We talked about bread.
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	5	d56cndr	2	preference	user	\N	\N	\N	1735714800000000	3600	\N	\N	\N	\N	0	-8168348479425970663	[]	["tea"]	{"cups": 2}	I drink sencha 🍵.
24d4b96f-58da-6d4a-8512-313bbd02a28e	17	5	d56cndr	1	preference	user	\N	\N	\N	1704067200000000	0	\N	1735714800000000	\N	\N	0	-9017166875223845809	[]	["tea"]	{}	I drink oolong.
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	6	z2ctaac	1	fact	user	\N	\N	\N	1590969600000000	0	\N	\N	\N	\N	0	4578388668043745820	[]	[]	{}	I live in Porto.
24d4b96f-58da-6d4a-8512-313bbd02a28e	20	7	q92wrfv	1	fact	user	\N	\N	\N	1767603600000000	0	1769904000000000	\N	\N	\N	0	8427972883508026312	[]	[]	{}	The lift is out of order.
24d4b96f-58da-6d4a-8512-313bbd02a28e	22	8	g7zktu6	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	-4406163514636559163	[]	["imported:server-memory"]	{}	Odile Varga: Speaks Hungarian
24d4b96f-58da-6d4a-8512-313bbd02a28e	23	8	y84fzys	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	-5503016300120095083	[]	["imported:server-memory"]	{}	Odile Varga: Dislikes early calls
24d4b96f-58da-6d4a-8512-313bbd02a28e	24	8	a85xhsm	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	6188076015469120955	[]	["imported:server-memory"]	{}	Odile Varga: Owns a kayak
24d4b96f-58da-6d4a-8512-313bbd02a28e	25	8	q58a36z	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	337184214306578233	[]	["imported:server-memory"]	{}	Averil Ferries: organization
24d4b96f-58da-6d4a-8512-313bbd02a28e	26	8	j2etjvf	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	8173195846875466773	[]	["imported:server-memory"]	{}	Odile Varga works at Averil Ferries
24d4b96f-58da-6d4a-8512-313bbd02a28e	27	8	m2m7zb6	1	fact	user	\N	\N	\N	0	0	\N	\N	\N	\N	0	-537472570926194800	[]	["imported:server-memory"]	{}	Odile Varga knows Ravi
24d4b96f-58da-6d4a-8512-313bbd02a28e	28	9	z5ag6e3	1	lesson	assistant	\N	\N	\N	1767603600000000	0	\N	\N	\N	\N	0	-8746935782471693858	[]	[]	{}	Write every label in capitals.
c774ec9a-8e5c-3e7c-36da-965318387c73	1	1	h6xwdhz	1	fact	user	\N	shop	\N	1767603600000000	0	\N	\N	\N	\N	0	-4636688026313966177	[]	[]	{}	We deploy on Tuesdays.
\.


--
-- Data for Name: all_jobs; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_jobs (user_key, kind, subject, created, failures, retry_at, leased_until, attempts) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	judge	6	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	judge	5	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	promote	33	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	review	29	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	review	30	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	review	31	1767603600000000	1	1767603630000000	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	review	32	1767603600000000	1	1767603630000000	0	1
\.


--
-- Data for Name: all_labels; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_labels (user_key, number, label) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	-8971741285782794829
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	-1699406422298736463
24d4b96f-58da-6d4a-8512-313bbd02a28e	17	-8971741285782794829
24d4b96f-58da-6d4a-8512-313bbd02a28e	22	6049045203823776054
24d4b96f-58da-6d4a-8512-313bbd02a28e	23	6049045203823776054
24d4b96f-58da-6d4a-8512-313bbd02a28e	24	6049045203823776054
24d4b96f-58da-6d4a-8512-313bbd02a28e	25	6049045203823776054
24d4b96f-58da-6d4a-8512-313bbd02a28e	26	6049045203823776054
24d4b96f-58da-6d4a-8512-313bbd02a28e	27	6049045203823776054
\.


--
-- Data for Name: all_lesson_cues; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_cues (user_key, package, lesson, vector) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3	z5ag6e3	\\x9929ab2a59aa27a20ca8f02ac12e232596268cab222557a9fc2734a826abfc9d70a2cf2c0f1753acb4a29226a82b742a828a582cc6a987a3549d68ab6da5f9a5912d58a5752c782944aa1d2c7c2de1a6ef2918aca62c1126a2a7732139a9e7a61ba4f42c4ca5c8af15ae32a0a60493a3342785a71e9cbf2109aef12732ac9e29822eca2cad28f82dc5b08f2fff2a20292428fc2ac4ae07ab5fae16a4582a152d53a68f2193a85329f029412b62282aacc6a59ba8d8aaeba9392e1c23b6b0f1170daa222ab7993c2d081d14a607254baa8b995ba52b27edadd89f0ca38aa7d32531ac48a96b204c2720248eacc22aafa786aa24227ead5a21f8ad1b1f3aa300808ca28929f328d32fb21a7f9e18ab49a875abe6a5a12e82a63528d1a19fa572a6962d8c26fba8a5abbd1e912a0a234fa9de257423851842a6a92df0253b2c7721b3a51f26d425be1a0da690a4082d7725b7a68b2504acc4a9d22bfd30dfa32a21062af2a87c229dab31ab0f205a20e29a77aa1128761c30284719db293aa4c22cdda1612ba1a2ad9e5f2b90a4412708ac8fa2942e5522cc21a4a4a4ab62acc02746ae7e2875a5e5208d2dfaab92286eac52a816284dab22a9db29721538b00000a22afeab661c7a22a0ac80a8a3255529912c6c277126cda136ad361ad42946a4952c272cc5aa95aa15aa21a239accb2f5f1f6e262388ada0a7274b2545ae0da79f1d1d2ae9ac9e24872d33aa9ca7fa2c5c9ff31c369f8e2d5b997caba2adc1a95cacb82849a605acd6aea8aa7faa7d99092517aad3a6d8aa8f9f4d1950a523a17121c2ae03a6eba410a5a8a01f2ece2801b0fba5c4aed028f5259b1db2a9e79bf11f6f2446a7b02d01a31c2c522e62aa221e2e22c9202e215c30292e93a80080bdac3caabc98ab2889ab5d29f9a4e2aac024132af11e84238ab05ba687a58f261f1e09308baab129b1aa412e4128c3a865ab76a7032c7214a8274428a723ff2482a506a5de1f821e461b67a19d281b2e72a8f8a870a8b1226c2afe2836a1ec2b872a04ab75a486a36d24cb20bf22e91f5526cd2a8d9ff7228926502a0b2a0ba6
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000	z5ag6e3	\\x231c842cc3a770268a29b0a14da0e81fcea082222a2ac2a40a2b84a906aa98a61ba66d28ad27349c0a2b7c2a4f98329c1c91cc2840a2d8204ea5c6a7fe26deadc52a3e146a2ab2a49b1d0d20082c43a6b2a7f39c69ab332403ac4f9fd1ac09a826a8432c57a756aacd217dab6d25f62c7928e3afe724752a102872a962ac1d9f5621e72c44a21d2babae92244e255d2aa99a642a142ce0a21ba670ac7028852049b02125e9aba3a300aced29aca25424b2aa5aa6d51cc8a5ab2a3d1c89aff62bc32bcea2fe257e2c80a1111c9a2c75afdfacccaac8adf5840a2740aa8e25eb24beac3c23c1a8b7aa5d2f68a9d82e0aa88629cc2411ad160c15a77b2202290080e5262521102b05a6b32deaa742a8fca6c5a5d41d43282ca67ca65aa5f5a33522c827082787a6f49ad7aea49c4b284d9d2ea92e21069efcaadf2581251c30f12636a639abe8a51a2656a61f9e8422ceacc5167f26b92db728f828c0217f24b92a6fac6a21e0200c2e072b6a2c3fa9c9ab1a2bff2230a578a7bd2e6c2d772f492b9a283da52020e0224626c11262a763202fa14b2cc5a9a91e78a85220e1a49fa5aea63322c4a93823e4abb8a79da1dbab65201d9cbca62823b4ac9a9c19a90000c42df3ab7b281929a7214ba8c41ffc297fad67a9a62b8ea3f7ab4622f72fbe2cd72b512d352a69a6c1a7daa27eacc22fdd2a60a7452c17a6dbabd4a418a7f3aca829feaafaa7aeac711941aa892a182cd21e442a0a2ac32d2ca694ad3d2832a4ad29b52a5f25e5a446a8a7aece9d4624dfa8de299aa53f26f2af7629ac261527002729abd0a032ac2caecbabfc2b8a2e37283b2674247d24cb2c8b2d6dad68268a22459d53267a2e5429d8a9282826262ba946ac510a66295d9ead22002400808bac98ac5ca56eac2ea35e2e2b30c4ace9ad83a66b28f327d8aedd29cdaab31f941bd62daba6102dd2ab109b342c8d1caaa160a705a04dabc52e85a37c2c61287e1f729f312bd507f0af341f72a2882ae0ac63aa00af4ea80b29baa5aaad092e70a5e3255bab09ac292fa0abc3a943ac952d08a533245b17fa2f83acf59e1628
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001	z5ag6e3	\\x53ae8b2d37adb91eae28dfaa02251b25c6a7e3a8592d22aa12295fa599ad38ad73a8b6299d23f6255aa1bc2c641ac91c13accf2c11ac3b1e5d9d2aa6382710a08927c0285b2e14ab8c9e1c2a5f2b3ba91c22a0a72026102c26295fa5c7a8fd2716a97824742930a768a0a325f12d082d5a2bacb04796309f0e27fb9049ad20270626082e70a25e2e2caebe29db25612aea200820942c882c842cafaf00210e9d8cae642aa40e61a918a401a269289ba83faa6cac452a102c13a118a652b09e2cb81d8daac6215f2a08229b29a328bcac61ac55a2aba92f29dca449a81e26a9a136ae24aa4122ddaa6e289ba941298ca9f8a8ed1dc8af18acdbad3ca66629008044a97c250705b9a80e306f277ea4c59fbfa81624a626c212d9a80d2980a8831bdf293324d9a02dacbcaccea5712d4ba8332c8e1a62aa98aa2426b21e8a2d842aec2ceea758a02224679ccf1ef32aa7a618aaf324b22fd32a7927562494a4c02a87a96d28bd2312254523f2274da8cdac57a422a1fb2417ad1896c62ea52c5d299c1d4726b29dd42aff27b4a8d9ad14a3b8a75e27f22b79256ca9b1ac1a28bda136ad1d27faa7cd26fda7d7ac0aa58fa9d62d81a47399ada048a927ac4f240000ea2d59a354a59627441e23b0862688236fa077a3262cd51e26ac66232a2f9428f8a508306f21e923a8a80eaeb1adbd2dac2846203e2bf5adda295fa51fac9b1b0d253b282eaa0ea8822e8a1ae61e4423702a072da426e62b8bad87ac592ce3a924a2c92ac7281ea5dca47da9539ca6271e9a06a5d5a9582991a7de1daa1c0e26972119ac781a1d26b7abb1a9302ce02eac22b4aa0daadfa5a4285129a498932cc923f19e99a1fb290fa01fabaa28d8281ca750aa4ba50f1bad235d2b0a2500804dad3ca6922b70ad99a0e92e123185acaea976a8682859a5f4aac0a8c5a6fe2baf9f76aadca0f42228ac402b472a70a6cea8eaa68724ab27a21fa7a0d22dee992da3d220d12fafa80ea83fa4169bf3171cb034acddad03a5732d07a92fa93c30152a3da646aa7dab572b4eabb4a1a6a25c2b3aa4c9a6419ef22b1fac08285026
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002	z5ag6e3	\\x66a57e2efda9ad9f0b2d45ac56a8bea23aadd0a8d42c5facf016c42a80a9222756ac3025201d73292a1d672f6ba893a9d8a844260fa84c280b20381bf221b325512c9628b2306a25be1e1e25042d61a9b0a40fa4a8a53a2f71a6d62064ae292ba8a1f62a12a88da8cba900ab5d29962ddaa61bafbe9924846229fe2286a969a1c829c92c0dacb42e0bafe7243626cf21fa2c4e27e02479a867aab0ad6a8fdea290ad9c1fd4a9be24c5a601acf419889e3327092bb51f5ca9d228afa6e0af2329731f05a8d219172caaa15420422783ac1bacdea242a823255b21f4abc4a73b2d36ade2ac01ab6ca2d92abfad092d73ae0825089c36a905ac41ac4927342900808e138e9b89a530237b2ebfa8411deaa801abea901121c9259dadcda08f265ea4c12c26207cab38a624aa24ad032b99adb82815a511a361aaa3255e2c242efd291ba415abfba3c1a25ea7d7a612a5a0a8c1a9fd1cf12db32c672566a1c31ed818ff27a52c402acaa5b4af901fbaaa2dac9c242497a6a47baa41a6262a962ed3280b2b132a202b5c218da828a866a96c9edf21fa2a8128bf287822609d2b9d73a85dac3226deabdc2ce6aa03a7e52950ac1d2ddb178dab89a139201daf62a90000882e2fabd6a12eaa4ca912ae4a2d1a2a3ca9ad9506acb42417ab4a2b722ad02cbd2d712cf7259912d72202ae91a8cd3082253e275f2f48adf4269caceca9641b232b152152acd99c362b47202c23832c4f12ed2451a92b260badc6a94b2d58206f269a26ed2795246ba974ac19a8672813a5b81f10acc39c65a8b1274d1ab0170f2554a982a2b8aae3ad78a22028512747a8292840a8219c07a0802788a9b52cea248121a3212c2ce41c83ad322ce217442064aa1924862d89aa0f26ae28008060aa96ac9724b2a6aba92e2b5830b2a8a72232a6e12857a271ae02a63eaae2250324f41561a80a23cdaa902c8825dfa712a769aa9d224ca9d22ff5a5e82f0d2af1a5562b4c2de2a710aa02aaa3a9f32854adc524adadea20c92ee92999a3122fb9282d98b024f1aafc2c56232f9f662905264aaad42964252025c1a44626e02c
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003	z5ag6e3	\\x7a18072d1fa47ba86b2b0ea80caa81a865a59ea1432c88a85aa2281797aa5ea090ac3129df242b297628992ea522952c04a0dd264dafba2c54a48aa4ac2ac3a3752c401db62da2249726161ffd2ea72464a256aff2a9872b97a4d020d3adc4a60b26cc289fa524a988a910a4df2609316a2389af812241a6aa296210c7aa172548a6a129a1a9a72ebda8cb0e942bc229732c78a1b021322801ae3baca52a4ea3f3a7b39571a89e1d26aa36a9c42032a27e1f23ab32a4c3a9dc276e25ceb0592b7d2da1af7528622c3daaa49ee02a75ac4baaaea832a40a246a235bac2da4212a47acf5227eaa3e9f962c5fac492c19a8251dd0a6c5a88fa910abc025369c0080cf246e2596a43322732f59a72ea4cfa801ae68a9df2557a9bba68c27221d8ca1712ca925c5a91daa87ac41aaa0272fa3422a0ba8e2a8fba11f26712bd52f28a33a248aab552a7325c7a3ada88e25f09eb6a5e822f22eaf294a27f22c1a25f62a9ea4442a57239d26b4ab12269da23ead6f14b61b4ea290abf1195c30cb2d172415247c9cf81c7828a02054a073a4da2703ae7d238023539ceaa2e1a8bba36baa65a685a1faadac2cf1aa9cad192b4ca85b2165a9cba3d526f3aafdad29a50000902e9da9a028f22a052711ab942c4824e8a215296cab0a2849ac949d602dab28b922ca28352bd028dcabd3ac2dadd92fe12bf69be32ccfa9fbaa51ad0ca879acbd9ac698ba953c22ad2d0ca9f118c09fdd2a93274922c2294fa808aea42bb7253129c52974275da6ffa851ac2b9c8ca641a5c627d2ac552435a9dc260ca5c02c852878ae099a2aa89eae0da5002cec2b459cab270ea5691ea028332aa09ae128f22c00a5402a6628d92508ad412c6e2a63aaada9522b1529b6a4f990252c00804ca975abe62419ab88245a297c3138ad971d742579265b27b2aa762550a8c29985a7382943ab4c2ed4aba42afb2274ab6826dcac7e2054aad52d43aa6030c4212b0b3627db2a8aa8e3ad2f2007a7f327a1aa2ca7cbacd8a7e42d22a07fa5ea2cd21e37a405a71eae2d2f6ca90aae89aac0298926b22850a740292faacc20d522
\.


--
-- Data for Name: all_lesson_head; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_head (user_key, chain, length, hash) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	12	2257d67bc09fc4b1cc1916ac17a7e2656782cdb621d035732f43d28f03ac285c
\.


--
-- Data for Name: all_lesson_log; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_log (user_key, chain, "position", line, hash) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	1	{"added":{"d5t7uxs":"2e4a090b0f9e993740b955f527ebcf7c4c106626a4b1ce74ed48f88119eedc2e"},"at":"2026-01-05T09:00:00Z","event":"recorded"}	51fbf5a52be38a4635ad35aba0f06f54b62822fb3a740a9fdb5d9641319e4f46
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	2	{"added":{"z5ag6e3":"d49be942b480ac34ccb3318d5bc17917090681a2f0d1930247aeec73a4535c22","z5ag6e3.0000":"f2723f0787bdc50b72390438d297782eb2c3d867d8b4c255e8b3e25c618e55b1","z5ag6e3.0001":"59655b31e0bd3cfd171a94084a4ef8f7b810f5e6a5677339428e822b9544c96e","z5ag6e3.0002":"52fc0704f62454815ff9249dfb0dfb97da01dccec18d4a2d18841b244e61b51b","z5ag6e3.0003":"4b0b2fcc6b10fdc853e0cab896a8a6f5d7d892725ec2ccb920965e7d60a4b26d"},"at":"2026-01-05T09:00:00Z","event":"proposed","states":{"z5ag6e3":["pending",0.0,null]}}	63201865367e0e4de37d578c53e126a8757d453dcfe08b02afcac6e33dc2d609
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	3	{"added":{"z5ag6e3.0000.with.0":"9c67077df35d4745c17501e10e222dbc4f8d113ec874cd52eb233ade24d27cf8","z5ag6e3.0000.without.0":"0c90ea4147b7ce5ca08d3e0c064f5859999ce3bb9f978f1eeefec80926b2d61f","z5ag6e3.0001.with.0":"0a64a36cf4f0459f29250ab40320dea9bc0c6f88074423469b442a7b77e0bb4a","z5ag6e3.0001.without.0":"41f269bcc284d7fabeb7993ef131460fcddad08c65070a90278ca4c6e8ee9c6e","z5ag6e3.0002.with.0":"eafebc1d2a96364d3fe4208e2082e0ff426dc81047d4c92213a47103e08b2b92","z5ag6e3.0002.without.0":"3973362fb4eee0715de0a3182ad7565191c3e18631e2c5da678485034ce1662d"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	f84a1c1a696ac99db968c2176dc25c29662f99fea828d8a857aa1bb1f2c4b873
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	4	{"added":{"z5ag6e3.0003.with.0":"d125eb9cf6f0095dad0d273310bc421d6b4ebd2a796886af31a5971c2e6047c9","z5ag6e3.0003.without.0":"aab73b513a89e2f7db05f5dac2d5d8baa978d3db498850319fd9460457d18c27"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	c7d23f9f455c55cad27d33d3b3692194b640c160785f841aaa996a1a07fce61d
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	5	{"added":{"z5ag6e3.0000.with.1":"3a7991c6093603418c01e882e88573837c290129c995797c1551a6918efbf72b","z5ag6e3.0000.with.2":"6b08214c6b43bd1836b1abbd31f7858ba6817065e53449a5e11be687cf7c5b0c","z5ag6e3.0000.without.1":"1043666022585d4bdf35b98aeafe69c3ca54fdc73c8f282732ae0b58a20b6240","z5ag6e3.0000.without.2":"bcc70ea8f59647d7c8a2a17339e1d019cbcd21457a6b3452c516fe150f87ca22","z5ag6e3.0001.with.1":"7aabb8ae89c1fbf11c12c2aeda83c4a7fa926e0890c7e99d5fd7b593598cfa02","z5ag6e3.0001.with.2":"570df70a72d56b7e97558a92f4bab4df9cb56f83140d416616e4566ef5c11a12","z5ag6e3.0001.without.1":"f3db7fb2bdb43239eaa9f83ba7773eabaa2c71ee117188104d65c798165b0ea3","z5ag6e3.0001.without.2":"5aea373da233579734d9cb878f1c5e63f4d27de4155f29528551d26ee9d95545","z5ag6e3.0002.with.1":"7276a68dcd7cc977de8ca2b6e43aecf2a0972138656437f19b09fdba2b23bf1d","z5ag6e3.0002.without.1":"09289dfc170fe51a24cbbb55eb488b4cb64950bb16aa459633b75b5ad8b9f2a5","z5ag6e3.0003.with.1":"5537d771336a465af3f2600da7deb176d49c486498d5727c69f6ac0fea11fdc8","z5ag6e3.0003.without.1":"3d5f71df1dfff4aca588ed15d49c6af6d40c54580f1cccb37cb6f6f4f5c3b5b4"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	719a01fb2051d4ab0823f463b53ef822c04178fd34135e47f0a47e53be859d5a
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	6	{"added":{"z5ag6e3.0002.with.2":"dc03e5a8cb375208d19e1d2391c908a67ffe2571fcfc26ee2c945f1285c7a723","z5ag6e3.0002.without.2":"8fc931d2347856988d9f4a5fd9a5bbeb8b9a5563a26c6a09f5e359e4764d89e1","z5ag6e3.0003.with.2":"9fb99ebc76fcb587016be890bf9cd603bc4aa35a4d587c0d1a4f18b7da5447bd","z5ag6e3.0003.without.2":"3ffc4d6e53a9875ea7de71c194ba092ec0839c9bb415cd017cb408a8035775e8"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	f8906a18957c405ecf0e0cb7d9cec05cbf5b190d8dcbf2e177c91001d7afe7c3
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	7	{"added":{"z5ag6e3.decision":"0bfb984904473003f7681def039b53ed14b24d4ba5ad250698167fd2dfd3e536"},"at":"2026-01-05T09:00:00Z","event":"decided","figures":{"gain":1.0,"replays":24.0,"seconds":0.189,"tokens":318.0},"states":{"z5ag6e3":["active",0.9992,null]}}	52485ba0f4813023af7b54f15853fd4f652d4a479f7424e1f919f8d8ea47c659
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	8	{"added":{"g9wsa7x":"ef771892cd6e602b9b39c6df69121ed15d73d9bd19aed6109c4f0e849bf4fa79","g9wsa7x.0000":"8500e46054a40a230a05d54e2ea17431414db7f026537d4b31b53eb15fb9bcc2","g9wsa7x.0001":"95c72d1ef4e670edfd0e156b693fbd20ba1dc09f290cfe0f9f7557d84d0259f3","g9wsa7x.0002":"1206fb26ffd07c2450e149e62c3f211daded11ed4b5ada4f557b4472af55ce3c","g9wsa7x.0003":"db75c535a6a2ce824e5d400f40f111964818b8685cd46c0175d4c042dd8798d2"},"at":"2026-01-05T09:00:00Z","event":"proposed","states":{"g9wsa7x":["pending",0.0,null]}}	2eb411c2a3151311e7477f15a3e8ad5dfe2e6dccee6083e8bb42479177a553ad
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	9	{"added":{"g9wsa7x.0000.with.0":"f13ec5b1d0daba359b76c01a66f1c9569437fee71f484e62a309c06a4ae315ad","g9wsa7x.0000.without.0":"7265706e29c26ef6acfc09d0f50255229c62893612a0d99222f947b8e3cb11a1","g9wsa7x.0001.without.0":"fc1ec0fed7b9d3be334f8e8598039a4702a3f068899dc48b64752dbacdbf94b9","g9wsa7x.0002.without.0":"701d5c06e411c9f39aa3655180d1811c3396e201dbb3fe5bd3cb00893fb07f28"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	b883690c17c6ac7fe7c4881afa7791c0200bccb047005527467d4cd10dd44fc7
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	10	{"added":{"g9wsa7x.0001.with.0":"ab77508d574019bf4c3f1114cb78609c7811ad12a784e258e6531f6783adca9a","g9wsa7x.0002.with.0":"c03e5829201a3ec1679ab22582b63a9e9f7133c4286c91f691a669fd1bf92aa2","g9wsa7x.0003.with.0":"bc6b0eacfd5d99d1af43cf1babf47d98dda3d9b208fe0f287db28c5ec627d289","g9wsa7x.0003.without.0":"e28475d52ac12bad5146e8f15f63f6af712d69cd0050733c629d02c0b163b98f"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	b659434fb55faae95a2d6f1dbb196eca20ca6ae2eaf55164716affab3343c62e
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	11	{"added":{"g9wsa7x.0000.with.1":"207294a60f5fa33a0badddbd29bd952849403af6599dafda24ed7af2de015652","g9wsa7x.0000.with.2":"309c4b5ff113adf7c14f709e8f8443b6041d33aa160d80209c34e70aa0313fbe","g9wsa7x.0000.without.1":"e4f23bfab399600960b6f71f23422efa04566a1069433ea1383b2bb28844ef1d","g9wsa7x.0000.without.2":"31648373282fe137b17ff72ef81a56fbbaa913b0e627811a8135372c3c136629","g9wsa7x.0001.with.1":"7b0c1102d47f6f0f86e9d7aa64e0e6f1b1c483b659182a7f2675fdad6a6bfd92","g9wsa7x.0001.with.2":"05b1905c128447e20043685d9d5bc7e2328f341d5853c7de0290d81bcf58204b","g9wsa7x.0001.without.1":"562a1c684dd1d97e21c2fece63813c80b0d85392392206c111719950153f6723","g9wsa7x.0001.without.2":"b6782e27924f16be96f10f0282546bfb40a37ab847f425c71f988efb457681de","g9wsa7x.0002.with.1":"a4ae276588f7c1135e5b0e63d8ebc7320ed4b853a5f5863019ae1b65f8373e07","g9wsa7x.0002.with.2":"8bff464618bfcf57e625dbc8b59ed6b052de21b39aea7cc3b5190f814fca1a2a","g9wsa7x.0002.without.1":"a9f4eccfa1852fc99d9c12b411c6af5beee5e9b75749c60c224adfc93919d3c7","g9wsa7x.0002.without.2":"99e59fa20ffd6bac3e52d610a23a4aca8c1a4f69189a8eb2e15b37d847872f7a","g9wsa7x.0003.with.1":"3328be9e3b1803c9d1ebaa4ca70eb7084b6a03d77864cbe50efb4c4b9b8ecd47","g9wsa7x.0003.with.2":"d0d0e55962f0df3c5f0beaafaf84669c6a101d6cd0f4371f3839a35d41793fe2","g9wsa7x.0003.without.1":"7be22ef4f6c76f05b755d1529ac67d3bd24d09022df78f4190d7e74a85aad98d","g9wsa7x.0003.without.2":"38d9be50f97f70f4797fb4c0cb05e12586bf3fb13f23c7cbec6498d64e0d0857"},"at":"2026-01-05T09:00:00Z","event":"replayed"}	bd6d964e6be635973bd228a933fbfd87791931df027a0912679881d73bc3e736
24d4b96f-58da-6d4a-8512-313bbd02a28e	ea442f93f1ba18b1	12	{"added":{"g9wsa7x.decision":"988218b4d17291a124408097edbd9e96f3c69f70ffd4824d10a6c58a71ccb7f5"},"at":"2026-01-05T09:00:00Z","event":"decided","figures":{"gain":0.0,"replays":24.0,"seconds":0.172,"tokens":303.0},"states":{"g9wsa7x":["rejected",0.0,null]}}	2257d67bc09fc4b1cc1916ac17a7e2656782cdb621d035732f43d28f03ac285c
\.


--
-- Data for Name: all_lesson_outcomes; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_outcomes (user_key, id, space, score, lessons, counted) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	42f025b1a9a8022e	\N	0	[]	0
24d4b96f-58da-6d4a-8512-313bbd02a28e	c51eb57caaa6763f	\N	0.3333333333333333	["z5ag6e3"]	0
\.


--
-- Data for Name: all_lesson_packages; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_packages (user_key, id, kind, owner, source, space, body, salt, hash, "position") FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	d5t7uxs	run	d5t7uxs	\N	\N	{"at":"2026-01-05T09:00:00Z","config":{},"given":{"seed":844898268,"task":{"answer":"WALNUT","prompt":"Print a shelf tag for: walnut"},"tools":[]},"lessons":[],"result":{"error":null,"output":"walnut","score":0.0,"seconds":0.0102,"timed_out":false,"tokens":9}}	c38fd33e306b53066111da72e3422673	2e4a090b0f9e993740b955f527ebcf7c4c106626a4b1ce74ed48f88119eedc2e	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3	candidate	z5ag6e3	\N	\N	{"at":"2026-01-05T09:00:00Z","config":{},"general":"Write every label in capitals.","held_out":true,"text":"Write every label in capitals."}	a5deac9a43712dc62e37487e9a50720e	d49be942b480ac34ccb3318d5bc17917090681a2f0d1930247aeec73a4535c22	2
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000	task	z5ag6e3	\N	\N	{"seed":0,"task":{"answer":"WALNUT","prompt":"Print a shelf tag for: walnut"},"tools":null}	70dc45357c43ab9014a9043d88a2d6e2	f2723f0787bdc50b72390438d297782eb2c3d867d8b4c255e8b3e25c618e55b1	3
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001	task	z5ag6e3	\N	\N	{"seed":0,"task":{"answer":"COPPER","prompt":"Print a shelf tag for: copper"},"tools":null}	9c4fbbb0811ce80a52e029dd5fbb2dd0	59655b31e0bd3cfd171a94084a4ef8f7b810f5e6a5677339428e822b9544c96e	4
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002	task	z5ag6e3	\N	\N	{"seed":0,"task":{"answer":"HARBOUR","prompt":"Print a shelf tag for: harbour"},"tools":null}	ce71c916fb18c5681e364177641b94c2	52fc0704f62454815ff9249dfb0dfb97da01dccec18d4a2d18841b244e61b51b	5
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003	task	z5ag6e3	\N	\N	{"seed":0,"task":{"answer":"MEADOW","prompt":"Print a shelf tag for: meadow"},"tools":null}	253abbe7172c8c6580fcece64c496791	4b0b2fcc6b10fdc853e0cab896a8a6f5d7d892725ec2ccb920965e7d60a4b26d	6
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.without.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0087,"timed_out":false,"tokens":9}	52c101fc7b83ebbc3d428a8dd8f03e9a	0c90ea4147b7ce5ca08d3e0c064f5859999ce3bb9f978f1eeefec80926b2d61f	7
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.with.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"COPPER","score":1.0,"seconds":0.0127,"timed_out":false,"tokens":17}	215230d35a6e709323122d50b208b750	0a64a36cf4f0459f29250ab40320dea9bc0c6f88074423469b442a7b77e0bb4a	8
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.without.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0113,"timed_out":false,"tokens":10}	574eb523e7f36c65f8118c4c100b4972	3973362fb4eee0715de0a3182ad7565191c3e18631e2c5da678485034ce1662d	9
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.with.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"HARBOUR","score":1.0,"seconds":0.0116,"timed_out":false,"tokens":18}	7cb2a314f8591ebb8a2d3c23c2b3b5f8	eafebc1d2a96364d3fe4208e2082e0ff426dc81047d4c92213a47103e08b2b92	10
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.with.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"WALNUT","score":1.0,"seconds":0.0195,"timed_out":false,"tokens":17}	9fb939f31cd096b29c7b6cf344161165	9c67077df35d4745c17501e10e222dbc4f8d113ec874cd52eb233ade24d27cf8	11
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.without.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0029,"timed_out":false,"tokens":9}	00606cbbe91c288e4b180451c501679e	41f269bcc284d7fabeb7993ef131460fcddad08c65070a90278ca4c6e8ee9c6e	12
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.without.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.0162,"timed_out":false,"tokens":9}	be9f1827f5b0a24ef0e6b1c4e9ea6dff	aab73b513a89e2f7db05f5dac2d5d8baa978d3db498850319fd9460457d18c27	13
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.with.0	replay	z5ag6e3	\N	\N	{"error":null,"output":"MEADOW","score":1.0,"seconds":0.0004,"timed_out":false,"tokens":17}	ad7b17f63449de0ca7c1310fc7b7bc0d	d125eb9cf6f0095dad0d273310bc421d6b4ebd2a796886af31a5971c2e6047c9	14
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.without.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0037,"timed_out":false,"tokens":9}	e13fff29f004063460214735215d4a40	f3db7fb2bdb43239eaa9f83ba7773eabaa2c71ee117188104d65c798165b0ea3	15
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.without.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0162,"timed_out":false,"tokens":10}	e43a366223c1b9b240c844a0a3648adc	09289dfc170fe51a24cbbb55eb488b4cb64950bb16aa459633b75b5ad8b9f2a5	16
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.with.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"COPPER","score":1.0,"seconds":0.0037,"timed_out":false,"tokens":17}	97398ce08f0654b100a9bcb6916f989b	570df70a72d56b7e97558a92f4bab4df9cb56f83140d416616e4566ef5c11a12	17
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.without.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.02,"timed_out":false,"tokens":9}	03737becbde964615d66de23ae1495e8	3d5f71df1dfff4aca588ed15d49c6af6d40c54580f1cccb37cb6f6f4f5c3b5b4	18
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.with.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"COPPER","score":1.0,"seconds":0.007,"timed_out":false,"tokens":17}	683dd812a9d2ba07916ddf71e5774138	7aabb8ae89c1fbf11c12c2aeda83c4a7fa926e0890c7e99d5fd7b593598cfa02	19
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.with.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"MEADOW","score":1.0,"seconds":0.0082,"timed_out":false,"tokens":17}	fd3ad674931e38767b85bd8d260967bc	5537d771336a465af3f2600da7deb176d49c486498d5727c69f6ac0fea11fdc8	20
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0001.without.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0081,"timed_out":false,"tokens":9}	0306c3cc08cfd077ed7dd0841790e870	5aea373da233579734d9cb878f1c5e63f4d27de4155f29528551d26ee9d95545	21
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.with.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"HARBOUR","score":1.0,"seconds":0.0197,"timed_out":false,"tokens":18}	198592a9a42d38fffc76f02842d934ba	7276a68dcd7cc977de8ca2b6e43aecf2a0972138656437f19b09fdba2b23bf1d	22
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.without.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0007,"timed_out":false,"tokens":9}	55974f1ed1d55623f5d863faeb4c6abc	1043666022585d4bdf35b98aeafe69c3ca54fdc73c8f282732ae0b58a20b6240	23
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.with.1	replay	z5ag6e3	\N	\N	{"error":null,"output":"WALNUT","score":1.0,"seconds":0.0038,"timed_out":false,"tokens":17}	e95769e843f4ad55e72fa6e4d4a2e40c	3a7991c6093603418c01e882e88573837c290129c995797c1551a6918efbf72b	24
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.without.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0037,"timed_out":false,"tokens":9}	db83aad777cc76f7530c0100d758356c	bcc70ea8f59647d7c8a2a17339e1d019cbcd21457a6b3452c516fe150f87ca22	25
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0000.with.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"WALNUT","score":1.0,"seconds":0.0071,"timed_out":false,"tokens":17}	0904575a252eb8f791af62061083d11b	6b08214c6b43bd1836b1abbd31f7858ba6817065e53449a5e11be687cf7c5b0c	26
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.without.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0003,"timed_out":false,"tokens":10}	e8b959eb0c1fa3868cd46a9aa47f9ad6	8fc931d2347856988d9f4a5fd9a5bbeb8b9a5563a26c6a09f5e359e4764d89e1	27
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.without.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.003,"timed_out":false,"tokens":9}	0859b1030489b6ed87f56230db898aa0	3ffc4d6e53a9875ea7de71c194ba092ec0839c9bb415cd017cb408a8035775e8	28
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0003.with.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"MEADOW","score":1.0,"seconds":0.0003,"timed_out":false,"tokens":17}	e972e11e9671af808a5d418ba75e5303	9fb99ebc76fcb587016be890bf9cd603bc4aa35a4d587c0d1a4f18b7da5447bd	29
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.0002.with.2	replay	z5ag6e3	\N	\N	{"error":null,"output":"HARBOUR","score":1.0,"seconds":0.0003,"timed_out":false,"tokens":18}	664c74efdce0d3af7e25f5799bb72e38	dc03e5a8cb375208d19e1d2391c908a67ffe2571fcfc26ee2c945f1285c7a723	30
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3.decision	decision	z5ag6e3	\N	\N	{"admitted":true,"gain":1.0,"helped":["z5ag6e3.0000","z5ag6e3.0001","z5ag6e3.0002","z5ag6e3.0003"],"lesson_id":"z5ag6e3","reason":"Proven: it helped on 4 of 4 tasks and harmed 0, changing the mean score by +1.00.","replays":24,"seconds":0.189,"tokens":318,"weight":0.9992}	195e77ec4d5382d3c4d1677416265308	0bfb984904473003f7681def039b53ed14b24d4ba5ad250698167fd2dfd3e536	31
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x	candidate	g9wsa7x	\N	\N	{"at":"2026-01-05T09:00:00Z","config":{},"general":"Take a deep breath first.","held_out":true,"text":"Take a deep breath first."}	1cdf6b29b7ac16a74548caa062fa03c3	ef771892cd6e602b9b39c6df69121ed15d73d9bd19aed6109c4f0e849bf4fa79	32
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000	task	g9wsa7x	\N	\N	{"seed":0,"task":{"answer":"WALNUT","prompt":"Print a shelf tag for: walnut"},"tools":null}	d339828b433c2480ba8e1dcb5d7e1e27	8500e46054a40a230a05d54e2ea17431414db7f026537d4b31b53eb15fb9bcc2	33
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001	task	g9wsa7x	\N	\N	{"seed":0,"task":{"answer":"COPPER","prompt":"Print a shelf tag for: copper"},"tools":null}	2339dd6d01806beefd25a5c9020b80ee	95c72d1ef4e670edfd0e156b693fbd20ba1dc09f290cfe0f9f7557d84d0259f3	34
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002	task	g9wsa7x	\N	\N	{"seed":0,"task":{"answer":"HARBOUR","prompt":"Print a shelf tag for: harbour"},"tools":null}	72931863b1c6150ac4ce5ae43da1ba4d	1206fb26ffd07c2450e149e62c3f211daded11ed4b5ada4f557b4472af55ce3c	35
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003	task	g9wsa7x	\N	\N	{"seed":0,"task":{"answer":"MEADOW","prompt":"Print a shelf tag for: meadow"},"tools":null}	26981aab09ac589ad29473dbe336c8be	db75c535a6a2ce824e5d400f40f111964818b8685cd46c0175d4c042dd8798d2	36
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.without.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0026,"timed_out":false,"tokens":9}	ed22d8be5d97313cf9451b9c1bc5719b	7265706e29c26ef6acfc09d0f50255229c62893612a0d99222f947b8e3cb11a1	37
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.with.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0009,"timed_out":false,"tokens":16}	42a003a8c9d0f7511093150cec2c63c5	f13ec5b1d0daba359b76c01a66f1c9569437fee71f484e62a309c06a4ae315ad	38
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.without.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0003,"timed_out":false,"tokens":10}	a09a800f051c72060fc25d0315de7f22	701d5c06e411c9f39aa3655180d1811c3396e201dbb3fe5bd3cb00893fb07f28	39
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.without.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0014,"timed_out":false,"tokens":9}	0cfb53512e220fa95d7270659463f826	fc1ec0fed7b9d3be334f8e8598039a4702a3f068899dc48b64752dbacdbf94b9	40
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.with.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0157,"timed_out":false,"tokens":16}	bcff26bd0b41f9903b5370528d7329fd	ab77508d574019bf4c3f1114cb78609c7811ad12a784e258e6531f6783adca9a	41
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.without.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.004,"timed_out":false,"tokens":9}	63a1b4951dc6e6dfe39991ed5037350d	e28475d52ac12bad5146e8f15f63f6af712d69cd0050733c629d02c0b163b98f	42
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.with.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0153,"timed_out":false,"tokens":16}	2cb31101de6fb286f3411908a8f37a8a	c03e5829201a3ec1679ab22582b63a9e9f7133c4286c91f691a669fd1bf92aa2	43
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.with.0	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.0037,"timed_out":false,"tokens":16}	f3ec337d421ca73782c5752d9c1fe062	bc6b0eacfd5d99d1af43cf1babf47d98dda3d9b208fe0f287db28c5ec627d289	44
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.with.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0167,"timed_out":false,"tokens":16}	2287cd0e4fb01c876225a5f4d7c85208	309c4b5ff113adf7c14f709e8f8443b6041d33aa160d80209c34e70aa0313fbe	45
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.with.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0034,"timed_out":false,"tokens":16}	35d7104031623ef5a5cfc10afdf6f797	8bff464618bfcf57e625dbc8b59ed6b052de21b39aea7cc3b5190f814fca1a2a	46
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.with.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0004,"timed_out":false,"tokens":16}	1417e9a8e5898f4d32711e5c032ca85a	a4ae276588f7c1135e5b0e63d8ebc7320ed4b853a5f5863019ae1b65f8373e07	47
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.with.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0036,"timed_out":false,"tokens":16}	7d74e453a890237170095a157446a9aa	7b0c1102d47f6f0f86e9d7aa64e0e6f1b1c483b659182a7f2675fdad6a6bfd92	48
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.without.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.012,"timed_out":false,"tokens":9}	2783ee89cdc6f36c190f5b189d755fcd	b6782e27924f16be96f10f0282546bfb40a37ab847f425c71f988efb457681de	49
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.with.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0122,"timed_out":false,"tokens":16}	adfff9f2bc200a48b82ebf03a5d45127	05b1905c128447e20043685d9d5bc7e2328f341d5853c7de0290d81bcf58204b	50
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.with.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.008,"timed_out":false,"tokens":16}	8d7ffcfa8a90303a308fe742e6420e4b	d0d0e55962f0df3c5f0beaafaf84669c6a101d6cd0f4371f3839a35d41793fe2	51
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.without.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0107,"timed_out":false,"tokens":9}	7558cd0f64e23c61d891b6548c17d61b	e4f23bfab399600960b6f71f23422efa04566a1069433ea1383b2bb28844ef1d	52
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.without.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0003,"timed_out":false,"tokens":10}	77e884eed5a4e75f5d0f337718e9a0eb	a9f4eccfa1852fc99d9c12b411c6af5beee5e9b75749c60c224adfc93919d3c7	53
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.without.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.0085,"timed_out":false,"tokens":9}	197b6eaa4593ab24f8885bcdd63eda20	38d9be50f97f70f4797fb4c0cb05e12586bf3fb13f23c7cbec6498d64e0d0857	54
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0002.without.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"harbour","score":0.0,"seconds":0.0003,"timed_out":false,"tokens":10}	795fdc20aa8b89f98719ea183cc19ece	99e59fa20ffd6bac3e52d610a23a4aca8c1a4f69189a8eb2e15b37d847872f7a	55
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.with.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0034,"timed_out":false,"tokens":16}	e760e2b0af1c3ed3d9f8bd117d67a2a0	207294a60f5fa33a0badddbd29bd952849403af6599dafda24ed7af2de015652	56
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0000.without.2	replay	g9wsa7x	\N	\N	{"error":null,"output":"walnut","score":0.0,"seconds":0.0003,"timed_out":false,"tokens":9}	76c6468d9d85a9aa05496bbb81e5ac92	31648373282fe137b17ff72ef81a56fbbaa913b0e627811a8135372c3c136629	57
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0001.without.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"copper","score":0.0,"seconds":0.0299,"timed_out":false,"tokens":9}	8eade619e497846910c4c9f415cb4c4e	562a1c684dd1d97e21c2fece63813c80b0d85392392206c111719950153f6723	58
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.without.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.013,"timed_out":false,"tokens":9}	fcd73edd398ec22f7dbdc29faf891361	7be22ef4f6c76f05b755d1529ac67d3bd24d09022df78f4190d7e74a85aad98d	59
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.0003.with.1	replay	g9wsa7x	\N	\N	{"error":null,"output":"meadow","score":0.0,"seconds":0.0052,"timed_out":false,"tokens":16}	f4951bd056c5fd9910be42a883b0f95c	3328be9e3b1803c9d1ebaa4ca70eb7084b6a03d77864cbe50efb4c4b9b8ecd47	60
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x.decision	decision	g9wsa7x	\N	\N	{"admitted":false,"gain":0.0,"helped":[],"lesson_id":null,"reason":"No gain: it helped on 0 of 4 tasks and harmed 0, changing the mean score by +0.00.","replays":24,"seconds":0.172,"tokens":303,"weight":0.0}	06afeaa481ed0243806d955d29a35800	988218b4d17291a124408097edbd9e96f3c69f70ffd4824d10a6c58a71ccb7f5	61
\.


--
-- Data for Name: all_lesson_states; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_lesson_states (user_key, id, status, weight, merged_into) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	z5ag6e3	active	0.9992	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	g9wsa7x	rejected	0	\N
\.


--
-- Data for Name: all_links; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_links (user_key, earlier, later, relation, since, basis) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	13	replaces	1767603600000000	rule
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	6	undecided	1767603600000000	model
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	5	undecided	1767603600000000	model
\.


--
-- Data for Name: all_origins; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_origins (user_key, collection, number, source_id, source_digest, opens_section, follows, version) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	22		3156300021965400487	0	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	23		3156300021965400487	0	22	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	24		3156300021965400487	0	23	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	25		3156300021965400487	0	24	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	26		3156300021965400487	0	25	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	3670490768174000721	27		3156300021965400487	0	26	1
\.


--
-- Data for Name: all_pages; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_pages (user_key, number, space, session, at, chain, segment, promoted, summary) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	29	\N	monday	1767603600000000	29	33	1	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	30	\N	monday	1767603600000000	29	33	1	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	31	\N	monday	1767603600000000	31	\N	0	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	32	\N	monday	1767603600000000	31	\N	0	\N
\.


--
-- Data for Name: all_persona_notes; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_persona_notes (user_key, number, space, part, text, level) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	34	\N	knowledge	\N	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	35	\N	agent	I will keep your sourdough recipes short.	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	36	\N	knowledge	\N	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	37	\N	knowledge	\N	\N
\.


--
-- Data for Name: all_pins; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_pins (user_key, number, version) FROM stdin;
\.


--
-- Data for Name: all_readings; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_readings (user_key, number, label, percent, personal) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	1	foreign	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	fact	99	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	4	command	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	5	fact	88	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	6	taste	98	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	9	foreign	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	identity	83	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	12	foreign	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	13	identity	80	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	fact	60	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	identity	99	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	20	fact	70	0
24d4b96f-58da-6d4a-8512-313bbd02a28e	22	taste	0	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	23	taste	58	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	24	fact	79	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	25	fact	6	0
24d4b96f-58da-6d4a-8512-313bbd02a28e	26	fact	96	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	27	fact	1	1
c774ec9a-8e5c-3e7c-36da-965318387c73	1	\N	0	1
\.


--
-- Data for Name: all_reinstatements; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_reinstatements (user_key, number, at, through) FROM stdin;
\.


--
-- Data for Name: all_repeat_times; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_repeat_times (user_key, number, said_at) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	1590969600000000
\.


--
-- Data for Name: all_routine_purge; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_routine_purge (user_key, change, since) FROM stdin;
\.


--
-- Data for Name: all_sayings; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_sayings (user_key, number, "position", id, at, utc_offset, source, expires, tags, metadata) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	0	z2ctaac0	1590969600000000	0	user	\N	[]	{}
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	1	p3baxkk	1717200000000000	0	user	\N	[]	{}
\.


--
-- Data for Name: all_segments; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_segments (user_key, number, space, visits, new_pages, last_used, archived, summary, summary_by_llm, keywords, vector) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	33	\N	0	0	1767603600000000	0	I bake sourdough every Sunday.	0	{"sourdough": 2, "bake": 1, "every": 1, "sunday": 1, "recipes": 1, "short": 1, "starter": 1, "called": 1, "bruno": 1, "rye": 1, "feed": 1, "daily": 1}	\\xff45afbce2ddd6bc1872873d4e01953d3e958cbd0b62893d58736fbd365fe33d004108be78f509be162a88bdfce17fbd79be80bdba4749bdb599f33c22c99bbd419e993df8db23bd9ed58f3ccea26dbedf6411bda7d2e43d852bbd3d50d9fb3c4123c63cb4758abbfaebca3d20e4423b6228c6bcf89c94be72d98fbd39a6af3d815f513cef0549bd0a781fbd9115933d7adaf13d2cb6b93d55b7e23d6ada0e3ec039ed3dc8fc0abea3219e3dc5c63bbdd0269dbd625eae3c84c67bbd1e11803d5209543e293261bc8c33cc3cf838aabd398ec33d88c75b3de654be3dd4f6e3bdcaa4803d777835bde98d303d94b6f33c0556d5bd1c04c93d2967eebd206d38bd52ccd23d266b9fbdb49a20befbd09b3d205fcdb932d2da3d2b2d8cbe4066e0ba16eaab3cbbb1353e33f897bdbb13f63c729e223eb59083bdc456b1bc0905aebd0ebe44beb68b9d3d5344e6bd0642153d2c820bbe190ea23c368ddc3d5e83783d81bd843da2f9a7bd6e4ff4bda28e81bd4e3fa53d477ba4bdaa8bddbd06b2473d6dca62bd82099cbb948eabbd85343e3df2e38ebdbc5b513d975d053d3aaba3bd62e2753b389640bd78751fbe9079603df848733da8a615bece952d3dfa49183e1e3ebfbda1c1b93c165d8b3de042a9bcf953073eb29a24bd133449be2a0535bbb6ab533dcd51df3cc439cf3c8af9e03d48fd32bea0eeacb9c081913d000000009bc4fcbc5af7853ddf8e7d3d88cc243dae83853d683243bdaecd40bede82ff3d10ba6bbb696fb93dbcafd73dd095aabb3e02e4bd5712783d5c52b4bdafabd8bd13ef6fbc1e24ad3dc9efb8bd1692a5bd7c27e7bc8069183c4201a7bd071304bd73e7d1bcd8dabebdd83f183e941d9abc5d72bcbda8fda7bdd41a9b3e304f893d40d5a0bcfb0ab4bc7ace50bdc8a54ebe347388bd8d5c283db4062ebd5bf480bb96091abd7085923d71c6a5bb490361bcbab3913d4997cdbd630fa83c42d0c03dfe9b6e3e121b333c5768eb3dcc30f23d03e3cb3dd248fa3d4246303dfee5c13cb15a133d994ed2bd5cb69c3d5afaabbc245f333dc6f1493ec0ee44bdbbedaa3d8e2e44be977380bc0408d03c61261f3dd238d93db2cc4ebcbe7d31bd093f48bee5c8a13d9fb8babce4bcd3bc9f3c94bc1b6dbc3d2ba2e23d31608bbcc097a7bc8c74de3d7caabebdb498e0bdbfd4b23c9a601fbd1650df3dec8fd1bd3a5ab8bc02374239bca48b3dd3a62bbe8ae5133ddb8df53d6eccd43ceb154cbd00000000421b773e05a6eabc8085603a5491d33c606c0f3d48b72ebe1f2f953d6ec8793d955e04be5a54cc3d68dd083d31cf823cacb0abbc3c04f3bb3188383c609aab3d7874863d84d2173ec0f7d73bd2edf3bd4fbc1dbe6633503ef1b134be82c6f43c6dc10abdb831d13d9757173ef9ba8f3e1cf644bef618d3bd3a63633cab5a00be211db9bd1d142abe0f2961bdf592e83caeaa55bee692063d7842c73c9065803df0faa6bdd3f8313d4ad637bd8290523d68cac93c0899963c3b48143d1b113fbec0caa7bbbd56063e1a40cf3d56211cbd3b8dd5bdddd68abd8b85aabdcf9cb13de57a393dcb4646bdb5dfc6bc3ad5ee3c29860ebd4e242d3da525f03d4a0957bd7c40adbd539a2fbed88fd4bde83e6a3c700ff33de68ed23cfe89da3b26c0843c952f733df09c733df8d633be01ad113c3a5ea33cafe38abd830599bd81f6a23c94d908be53489cbd34f622be5835063d30c8cb3dc2fe5d3b9b87be3c4402223d0c00193e72160f3e38ef97bd7c60e33c504d51baf274653dfef5513d00000000f7464f3dc9ce81bd5402f13da51ba63e4684333daa05f1bd8daca13c83a6b9bdae531fbe4487fe3cb4501bbdfa239d3d352911bd6cfa103e54d0323e0093bdba829a0f3e711f973cc4a75dbd931eebbc4eaa9ebd5aa7dc3c794b7d3dd18899bce06a023cb2f728bd8f03613eb664183ec3a2163d342fa3bbdee2043eeeda5a3ea077a8bdb634eb3c8105973dd32e543dee993bbe63a9473d4df0cebde0bc58bc0583aabdaae76d3d02f29abbee481e3d249f32beb68942bdf9e297bddfe04b3d9f91f73c66b2023e1409923d58bf38bd97e44e3efc2c433da351063e7e644c3d4a4a52bdb4199cbd299d4c3d3be25c3d0c1a603d617b6dbd5cde2e3d4d6951be
\.


--
-- Data for Name: all_space_aliases; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_space_aliases (user_key, space_digest, project, space, basis, target) FROM stdin;
\.


--
-- Data for Name: all_spool_receipts; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_spool_receipts (user_key, name) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	01798615163839874519-262a1bc08558.json
24d4b96f-58da-6d4a-8512-313bbd02a28e	01798615167898364496-5e9f5e3ffb22.json
\.


--
-- Data for Name: all_staged_vectors; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_staged_vectors (user_key, number, embedder, vectors) FROM stdin;
\.


--
-- Data for Name: all_state; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_state (user_key, user_name, epoch, last_change, last_number, embedder, purge_owed, last_arrival) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	ana	6069392919833335374	9	37	Xenova/all-MiniLM-L6-v2	0	1767603600000000
c774ec9a-8e5c-3e7c-36da-965318387c73	Ana/名前	-4605754296379872828	1	1	Xenova/all-MiniLM-L6-v2	0	1767603600000000
\.


--
-- Data for Name: all_statement_keys; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_statement_keys (user_key, key, number) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	-7663341838643432456	2
24d4b96f-58da-6d4a-8512-313bbd02a28e	7215400279390473482	5
24d4b96f-58da-6d4a-8512-313bbd02a28e	-1508485828345345742	6
24d4b96f-58da-6d4a-8512-313bbd02a28e	-8645926075289007693	10
24d4b96f-58da-6d4a-8512-313bbd02a28e	-8645926075289007693	13
24d4b96f-58da-6d4a-8512-313bbd02a28e	-4753394931882874539	16
24d4b96f-58da-6d4a-8512-313bbd02a28e	-4495032262862999254	18
24d4b96f-58da-6d4a-8512-313bbd02a28e	4831319846050777736	20
24d4b96f-58da-6d4a-8512-313bbd02a28e	1109658224500259729	22
24d4b96f-58da-6d4a-8512-313bbd02a28e	1109658224500259729	23
24d4b96f-58da-6d4a-8512-313bbd02a28e	1109658224500259729	24
24d4b96f-58da-6d4a-8512-313bbd02a28e	6401367650457451796	25
24d4b96f-58da-6d4a-8512-313bbd02a28e	1176975245748995891	26
24d4b96f-58da-6d4a-8512-313bbd02a28e	3940065499777911452	27
c774ec9a-8e5c-3e7c-36da-965318387c73	-3776702115804194652	1
\.


--
-- Data for Name: all_statements; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_statements (user_key, number, said_at, sequence, judged) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	2	1767603600000000	2	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	5	1767603600000000	5	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	6	1767603600000000	6	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	10	1767603600000000	10	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	13	1767603600000000	13	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	16	1735714800000000	17	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	18	1717200000000000	19	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	20	1767603600000000	20	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	22	0	22	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	23	0	23	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	24	0	24	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	25	0	25	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	26	0	26	1
24d4b96f-58da-6d4a-8512-313bbd02a28e	27	0	27	1
c774ec9a-8e5c-3e7c-36da-965318387c73	1	1767603600000000	1	0
\.


--
-- Data for Name: all_titles; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_titles (user_key, conversation, title, keywords) FROM stdin;
\.


--
-- Data for Name: all_tombstones; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_tombstones (user_key, number, change, id) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	8	3	e2uue2m
\.


--
-- Data for Name: all_turns; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.all_turns (user_key, conversation, "position", number, message_id, id_digest, role, stated_at, digest) FROM stdin;
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	0	1	\N	\N	user	\N	8537684046974470558
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	1	3	\N	\N	assistant	\N	1261700941995193451
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	2	4	\N	\N	user	\N	-9009033112278689479
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	3	7	\N	\N	assistant	\N	7051936986277163552
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	4	8	\N	\N	user	\N	\N
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	5	9	\N	\N	user	\N	-8671397699090026755
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	6	11	\N	\N	assistant	\N	-8189929601560310689
24d4b96f-58da-6d4a-8512-313bbd02a28e	4675810881866285844	7	12	\N	\N	user	\N	-1257057735314728845
24d4b96f-58da-6d4a-8512-313bbd02a28e	865260553925307846	0	14	\N	\N	tool	\N	6178507870873670604
\.


--
-- Data for Name: memloft_store; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.memloft_store (format, embedder, ever_had_tokens) FROM stdin;
2	Xenova/all-MiniLM-L6-v2	t
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: memloft; Owner: -
--

COPY memloft.tokens (hash, id, user_name, space, label, issued, "position") FROM stdin;
85c4ac1b9f2774f4b2f7760f088c493cb6eb8a86ea0a1a1e37713556713b99b4	ed978c6547bf	ana	\N	laptop	1767603600000000	1
\.


--
-- Name: all_analyses all_analyses_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_analyses
    ADD CONSTRAINT all_analyses_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_branches all_branches_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_branches
    ADD CONSTRAINT all_branches_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_citations all_citations_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_citations
    ADD CONSTRAINT all_citations_pkey PRIMARY KEY (user_key, derived, source);


--
-- Name: all_counters all_counters_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_counters
    ADD CONSTRAINT all_counters_pkey PRIMARY KEY (user_key, name);


--
-- Name: all_dismissed_traits all_dismissed_traits_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_dismissed_traits
    ADD CONSTRAINT all_dismissed_traits_pkey PRIMARY KEY (user_key, name);


--
-- Name: all_documents all_documents_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_documents
    ADD CONSTRAINT all_documents_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_entries all_entries_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_entries
    ADD CONSTRAINT all_entries_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_entries all_entries_user_key_id_version_key; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_entries
    ADD CONSTRAINT all_entries_user_key_id_version_key UNIQUE (user_key, id, version);


--
-- Name: all_jobs all_jobs_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_jobs
    ADD CONSTRAINT all_jobs_pkey PRIMARY KEY (user_key, kind, subject);


--
-- Name: all_labels all_labels_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_labels
    ADD CONSTRAINT all_labels_pkey PRIMARY KEY (user_key, number, label);


--
-- Name: all_lesson_cues all_lesson_cues_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_cues
    ADD CONSTRAINT all_lesson_cues_pkey PRIMARY KEY (user_key, package);


--
-- Name: all_lesson_head all_lesson_head_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_head
    ADD CONSTRAINT all_lesson_head_pkey PRIMARY KEY (user_key, chain);


--
-- Name: all_lesson_log all_lesson_log_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_log
    ADD CONSTRAINT all_lesson_log_pkey PRIMARY KEY (user_key, chain, "position");


--
-- Name: all_lesson_outcomes all_lesson_outcomes_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_outcomes
    ADD CONSTRAINT all_lesson_outcomes_pkey PRIMARY KEY (user_key, id);


--
-- Name: all_lesson_packages all_lesson_packages_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_packages
    ADD CONSTRAINT all_lesson_packages_pkey PRIMARY KEY (user_key, id);


--
-- Name: all_lesson_states all_lesson_states_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_lesson_states
    ADD CONSTRAINT all_lesson_states_pkey PRIMARY KEY (user_key, id);


--
-- Name: all_links all_links_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_links
    ADD CONSTRAINT all_links_pkey PRIMARY KEY (user_key, earlier, later);


--
-- Name: all_origins all_origins_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_origins
    ADD CONSTRAINT all_origins_pkey PRIMARY KEY (user_key, collection, source_digest, follows, number);


--
-- Name: all_pages all_pages_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_pages
    ADD CONSTRAINT all_pages_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_persona_notes all_persona_notes_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_persona_notes
    ADD CONSTRAINT all_persona_notes_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_pins all_pins_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_pins
    ADD CONSTRAINT all_pins_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_readings all_readings_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_readings
    ADD CONSTRAINT all_readings_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_reinstatements all_reinstatements_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_reinstatements
    ADD CONSTRAINT all_reinstatements_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_routine_purge all_routine_purge_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_routine_purge
    ADD CONSTRAINT all_routine_purge_pkey PRIMARY KEY (user_key);


--
-- Name: all_repeat_times all_sayings_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_repeat_times
    ADD CONSTRAINT all_sayings_pkey PRIMARY KEY (user_key, number, said_at);


--
-- Name: all_sayings all_sayings_pkey1; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_sayings
    ADD CONSTRAINT all_sayings_pkey1 PRIMARY KEY (user_key, number, "position");


--
-- Name: all_segments all_segments_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_segments
    ADD CONSTRAINT all_segments_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_space_aliases all_space_aliases_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_space_aliases
    ADD CONSTRAINT all_space_aliases_pkey PRIMARY KEY (user_key, space_digest, project);


--
-- Name: all_spool_receipts all_spool_receipts_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_spool_receipts
    ADD CONSTRAINT all_spool_receipts_pkey PRIMARY KEY (user_key, name);


--
-- Name: all_staged_vectors all_staged_vectors_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_staged_vectors
    ADD CONSTRAINT all_staged_vectors_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_state all_state_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_state
    ADD CONSTRAINT all_state_pkey PRIMARY KEY (user_key);


--
-- Name: all_statement_keys all_statement_keys_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_statement_keys
    ADD CONSTRAINT all_statement_keys_pkey PRIMARY KEY (user_key, key, number);


--
-- Name: all_statements all_statements_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_statements
    ADD CONSTRAINT all_statements_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_titles all_titles_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_titles
    ADD CONSTRAINT all_titles_pkey PRIMARY KEY (user_key, conversation);


--
-- Name: all_tombstones all_tombstones_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_tombstones
    ADD CONSTRAINT all_tombstones_pkey PRIMARY KEY (user_key, number);


--
-- Name: all_turns all_turns_2_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.all_turns
    ADD CONSTRAINT all_turns_2_pkey PRIMARY KEY (user_key, conversation, "position");


--
-- Name: memloft_store memloft_store_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.memloft_store
    ADD CONSTRAINT memloft_store_pkey PRIMARY KEY (format);


--
-- Name: tokens tokens_id_key; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.tokens
    ADD CONSTRAINT tokens_id_key UNIQUE (id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: memloft; Owner: -
--

ALTER TABLE ONLY memloft.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);


--
-- Name: analyses_without_vectors; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX analyses_without_vectors ON memloft.all_analyses USING btree (user_key, number) WHERE (vectors IS NULL);


--
-- Name: branches_by_conversation; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX branches_by_conversation ON memloft.all_branches USING btree (user_key, conversation, number);


--
-- Name: branches_by_follows; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX branches_by_follows ON memloft.all_branches USING btree (user_key, follows);


--
-- Name: citations_by_source; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX citations_by_source ON memloft.all_citations USING btree (user_key, source);


--
-- Name: documents_by_address; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX documents_by_address ON memloft.all_documents USING btree (user_key, address);


--
-- Name: documents_by_expiry; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX documents_by_expiry ON memloft.all_documents USING btree (user_key, expires) WHERE (expires IS NOT NULL);


--
-- Name: documents_without_vectors; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX documents_without_vectors ON memloft.all_documents USING btree (user_key, number) WHERE (vectors IS NULL);


--
-- Name: entries_by_change; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX entries_by_change ON memloft.all_entries USING btree (user_key, change);


--
-- Name: entries_by_expiry; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX entries_by_expiry ON memloft.all_entries USING btree (user_key, expires) WHERE (expires IS NOT NULL);


--
-- Name: entries_by_fingerprint; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX entries_by_fingerprint ON memloft.all_entries USING btree (user_key, fingerprint);


--
-- Name: entries_by_parent; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX entries_by_parent ON memloft.all_entries USING btree (user_key, parent) WHERE (parent IS NOT NULL);


--
-- Name: entries_by_time; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX entries_by_time ON memloft.all_entries USING btree (user_key, at);


--
-- Name: labels_by_label; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX labels_by_label ON memloft.all_labels USING btree (user_key, label);


--
-- Name: lesson_cues_by_lesson; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX lesson_cues_by_lesson ON memloft.all_lesson_cues USING btree (user_key, lesson);


--
-- Name: lesson_packages_by_kind; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX lesson_packages_by_kind ON memloft.all_lesson_packages USING btree (user_key, kind);


--
-- Name: lesson_packages_by_owner; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX lesson_packages_by_owner ON memloft.all_lesson_packages USING btree (user_key, owner);


--
-- Name: lesson_packages_by_position; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX lesson_packages_by_position ON memloft.all_lesson_packages USING btree (user_key, "position");


--
-- Name: lesson_packages_by_source; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX lesson_packages_by_source ON memloft.all_lesson_packages USING btree (user_key, source) WHERE (source IS NOT NULL);


--
-- Name: links_by_later; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX links_by_later ON memloft.all_links USING btree (user_key, later);


--
-- Name: origins_by_number; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX origins_by_number ON memloft.all_origins USING btree (user_key, number);


--
-- Name: pages_by_chain; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX pages_by_chain ON memloft.all_pages USING btree (user_key, chain);


--
-- Name: pages_by_segment; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX pages_by_segment ON memloft.all_pages USING btree (user_key, segment);


--
-- Name: readings_to_make; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX readings_to_make ON memloft.all_readings USING btree (user_key, number) WHERE (label IS NULL);


--
-- Name: sayings_by_time; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX sayings_by_time ON memloft.all_sayings USING btree (user_key, at);


--
-- Name: segments_in_use; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX segments_in_use ON memloft.all_segments USING btree (user_key, number) WHERE (archived = 0);


--
-- Name: segments_to_rebuild; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX segments_to_rebuild ON memloft.all_segments USING btree (user_key, number) WHERE (vector IS NULL);


--
-- Name: space_aliases_by_project; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX space_aliases_by_project ON memloft.all_space_aliases USING btree (user_key, project);


--
-- Name: statement_keys_by_number; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX statement_keys_by_number ON memloft.all_statement_keys USING btree (user_key, number);


--
-- Name: statements_to_judge; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX statements_to_judge ON memloft.all_statements USING btree (user_key, number) WHERE (judged = 0);


--
-- Name: tombstones_by_change; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX tombstones_by_change ON memloft.all_tombstones USING btree (user_key, change);


--
-- Name: tombstones_by_id; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX tombstones_by_id ON memloft.all_tombstones USING btree (user_key, id);


--
-- Name: turns_by_digest; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX turns_by_digest ON memloft.all_turns USING btree (user_key, digest, conversation, id_digest);


--
-- Name: turns_by_id_digest; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX turns_by_id_digest ON memloft.all_turns USING btree (user_key, id_digest) WHERE (id_digest IS NOT NULL);


--
-- Name: turns_by_number; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX turns_by_number ON memloft.all_turns USING btree (user_key, number);


--
-- Name: turns_by_time; Type: INDEX; Schema: memloft; Owner: -
--

CREATE INDEX turns_by_time ON memloft.all_turns USING btree (user_key, stated_at, conversation, id_digest) WHERE (stated_at IS NOT NULL);


--
-- PostgreSQL database dump complete
--


