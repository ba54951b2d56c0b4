/* The rows of memory.c for files of games and of positions. */
#define RECORD_CALLS(X)
