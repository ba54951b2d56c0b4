"""Proves the shipped machine code equal to the rules. docs/proof.md says what that covers."""
