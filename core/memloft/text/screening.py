"""What is taken out of words before they are stored."""

from memloft.private import without_private
from memloft.text.masking import mask_secrets


def screened(text: str, *, masks: bool) -> str:
    """Private text goes first, since a mask could swallow its tag."""
    text = without_private(text)
    return mask_secrets(text) if masks else text
