"""Three small dream games on the kernel. See docs/parlour.md."""
