/* A program that has a checkMove of its own, with another signature, and takes numRookCaptures from
 * the library. With -DOWN_ROOK it is the other way round. Both print "mine, 1, 1, 1". */
#include <boardray.h>
#include <stdio.h>

static char discs[] = ".WB", pieces[] = "R.p", *othello[] = {discs}, *chess[] = {pieces};
static int sizes[] = {3};

#ifdef OWN_ROOK
const char *numRookCaptures(void) { return "mine"; }
bool checkMove(char **, int, int *, int, int, char);
#define OWN numRookCaptures
#define LIBRARYS checkMove(othello, 1, sizes, 0, 0, 'B')
#else
const char *checkMove(void) { return "mine"; }
int numRookCaptures(char **, int, int *);
#define OWN checkMove
#define LIBRARYS numRookCaptures(chess, 1, sizes)
#endif

int main(void) {
    /* So that the linker chooses the function, and not the optimiser. */
    const char *(*volatile own)(void) = OWN;
    printf("%s, %d, %d, %d\n", own(), LIBRARYS,
           boardray_leetcode_check_move(othello, 1, sizes, 0, 0, 'B'),
           boardray_leetcode_rook_captures(chess, 1, sizes));
    return 0;
}
