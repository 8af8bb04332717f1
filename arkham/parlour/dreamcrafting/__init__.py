"""Dreamcrafting: a Storyteller's aid for dreams, and for those who visit them."""
