"""Proves the shipped machine code equal to the rules. docs/proof.md says what that covers."""

import logging

# On import, angr reports as an error that it lacks an emulator which the proof does not use.
logging.getLogger("angr.state_plugins.unicorn_engine").disabled = True
