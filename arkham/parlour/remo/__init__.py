"""REM-O: be the first to build a stack from 1 to 9."""
