"""How the folder's reader says what is wrong."""

from core.wording import Phrasebook

say = Phrasebook("integrations.telemetry.folder")
