/* Runs each instruction on each sample, and compares the state with the model's. trials.py makes
 * the rest of the program. A change is an offset and a size of two bytes each, then 1 and the new
 * bytes, or 0 if they may be anything. A size of 0 ends the changes to one sample. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef CODE /* trials.py gives the real numbers. These are for the linters, and cannot run. */
enum { CODE = 0, SLOT = 0, COUNT = 1, SAMPLES = 1, SIZE = 1 };
#endif

extern unsigned char state[SIZE], samples[SAMPLES][SIZE], changes[];
extern char names[];
void attempt(uintptr_t slot);

int main(void) {
    const unsigned char *change = changes;
    const char *name = names;
    int wrong = 0;
    for (uintptr_t n = 1; n <= COUNT; n++, name += strlen(name) + 1) {
        int differs = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            static unsigned char expected[SIZE];
            memcpy(expected, samples[sample], SIZE);
            memcpy(state, expected, SIZE);
            attempt(CODE + SLOT * n);
            for (;;) {
                size_t at = change[0] | change[1] << 8, size = change[2] | change[3] << 8;
                change += 4;
                if (size == 0) break;
                int known = *change++;
                memcpy(expected + at, known ? change : state + at, size);
                if (known) change += size;
            }
            differs += memcmp(expected, state, SIZE) != 0;
        }
        if (differs) printf("%s: on %d of %d samples\n", name, differs, SAMPLES);
        wrong |= differs;
    }
    if (!wrong) puts("all agree");
    return wrong != 0;
}
