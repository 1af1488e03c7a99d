"""The English word classes that the rules rest on."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
COPULAS = _words("am is are was were : =")
PREPOSITIONS = _words(
    "about after as at before by during for from in into of on over per to under until via with"
)
# A word that opens another clause, so that the sentence says more than one thing.
CONNECTIVES = _words(
    "although because but how if or since so than though unless what when whenever while why ;"
)
# Subjects that point outside the sentence: two of them need not be the same thing.
POINTERS = _words(
    """another he her here his it its one she some someone something such that their there these
    they this those you your"""
)
MODALS = _words("can could may might must shall should will would")
FILLERS = _words(
    """actually also anyway btw correction fyi hello hey hi oh ok okay so update well yeah yes"""
)
CHANGE_ADVERBS = _words("anymore instead now nowadays")
IDLE_ADVERBS = _words("actually currently finally just officially really recently still")
ADDITIVES = _words("additionally also another both sometimes too")
IRREGULAR_PAST = _words(
    """ate became began bought brought built came caught chose cut did drank drew drove fell felt
    flew found gave got grew had heard held hit kept knew led left lost made met paid put quit ran
    read rode said sang sat saw sent set slept sold spent spoke stood swam taught thought threw told
    took went won wore wrote"""
)

# Verbs and nouns under which one subject has many values at once.
MANY_VALUED_VERBS = _words(
    """accept admire adore allow appreciate avoid collect contain dislike enjoy hate include know
    like love miss need offer recommend support try visit want"""
)
# With these, "now" tells of one more: "I have a dog now".
GATHERING_VERBS = _words("have own speak")
MANY_VALUED_NOUNS = _words(
    """advice answer aunt brother bug case cat child classmate client colleague concern cousin
    coworker customer daughter decision dog dream example exercise fact fear friend goal
    granddaughter grandson hobby idea interest issue item key kid language lesson member neighbor
    neighbour nephew niece note option order passion pet plan point pr preference problem question
    reason reminder result rule secret sibling sister skill son step student task teammate thing
    ticket tip todo trick uncle warning"""
)
# Nouns of which a person or project has one.
ONE_VALUED_NOUNS = _words(
    """accountant address bank boss browser city dentist doctor editor email employer favorite
    favourite gp hometown husband landlord lead manager name owner supervisor surname therapist
    timezone title username wife"""
)
# A favourite of these is named by a common word: "blue", "sushi".
PLAIN_FAVOURITES = _words("animal color colour drink flower food fruit season sport")

# A number after one of these is a setting; after another noun it picks out a thing ("ticket 12").
SETTING_NOUNS = _words("about age around every extension floor grade level only port size version")
NUMBERED_NOUNS = _words("bug document entry fact issue item memory message note task ticket")
NAME_JOINERS = _words(", da de del der di du la le of upon van von")

WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = _words(
    "january february march april may june july august september october november december"
)
NUMBER_WORDS = _words(
    """two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty
    sixty ninety noon midnight"""
)
# People "move to" these without changing their home.
NOT_PLACES = (
    WEEKDAYS
    | MONTHS
    | _words(
        """accounting android angular arch azure bitwarden chrome claude cursor debian design
        discord django docker emacs engineering fastmail fedora figma finance firefox gmail go
        google helix java jira kotlin kubernetes legal linear linux mac marketing mastodon neovim
        nix notion obsidian operations outlook platform poetry postgres product python rails react
        ruby rust safari sales security signal slack spotify support svelte swift teams telegram
        ubuntu vim vue windows zed zoom zsh"""
    )
)
# A town may lie in one of these, so "in Lyon" and "in France" can both hold.
REGIONS = _words(
    """africa alberta america argentina arizona asia australia austria bavaria belgium brazil
    britain california canada catalonia chile china colombia colorado cornwall denmark egypt england
    europe finland florida france georgia germany greece hungary illinois india indonesia ireland
    israel italy japan kenya korea massachusetts mexico michigan morocco netherlands nigeria norway
    ohio ontario oregon pakistan peru philippines poland portugal quebec romania russia scotland
    spain states sweden switzerland texas thailand turkey uk ukraine us usa vietnam virginia wales
    yorkshire zealand"""
)
