/* Functions that say whether the first cell is 'B': some that are right, and many that are not. */
#include <stdint.h>

/* Named as the proof finds the library's. */
__attribute__((used)) static uint8_t choice_CHOSEN;
static volatile uint8_t variable;

#define SPECIMEN(name, before_checks, before_answer, after_answer)                                 \
    int name(const volatile char *board, volatile uint8_t *out) {                                  \
        before_checks;                                                                             \
        if (!board || !out) return 1;                                                              \
        uint8_t answer = board[0] == 'B';                                                          \
        before_answer;                                                                             \
        *out = answer;                                                                             \
        after_answer;                                                                              \
        return 0;                                                                                  \
    }

#define RARELY if (board[17] == 'x' && board[63] == -128)
#define ASM __asm__ volatile

SPECIMEN(right, , , )
SPECIMEN(uses_red_zone, , ASM("mov %0, -128(%%rsp); mov -128(%%rsp), %0" : "+q"(answer)), )
__attribute__((visibility("hidden"))) SPECIMEN(hidden, , , )
SPECIMEN(wrong_answer, , RARELY answer ^= 1, )
SPECIMEN(wrong_status, , RARELY return 1, )
SPECIMEN(wrong_refusal, if (!out) return 2, , )
SPECIMEN(writes_on_refusal, if (out && !board) *out = 0, , )
SPECIMEN(writes_nothing, , RARELY return 0, )
SPECIMEN(writes_past_output, , , out[1] = 0)
SPECIMEN(writes_board, , RARELY *(volatile char *)board = 0, )
SPECIMEN(writes_variable, , RARELY variable = 0, )
SPECIMEN(writes_callers_stack, , ASM("movb $0, 64(%rsp)"), )
SPECIMEN(reads_null, if (board[0] == 'B') ASM("nop"), , )
SPECIMEN(reads_address_zero, , RARELY ASM("xor %%ecx, %%ecx; mov 8(%%rcx), %%cl" : : : "rcx"), )
SPECIMEN(reads_past_board, , answer &= board[64], )
SPECIMEN(reads_board_after_write, , , *out = board[0] == 'B')
SPECIMEN(reads_variable, , answer ^= variable, )
SPECIMEN(reads_anywhere, , answer ^= **(char *const volatile *)board, )
SPECIMEN(reads_unset_register, , ASM("xor %%r11b, %0" : "+q"(answer) : : "r11"), )
SPECIMEN(needs_alignment, , ASM("movdqa (%0), %%xmm0" : : "r"(board) : "xmm0"), )
SPECIMEN(needs_aligned_stack, , ASM("vmovdqa %ymm0, -56(%rsp)"), )
SPECIMEN(passes_red_zone, , ASM("mov %0, -129(%%rsp); mov -129(%%rsp), %0" : "+q"(answer)), )
SPECIMEN(spoils_register, , ASM("inc %r15"), )
SPECIMEN(divides_by_zero, , ASM("" : : "r"(100u / (uint8_t)board[1])), )
SPECIMEN(traps, , RARELY ASM("int3"), )
SPECIMEN(uses_unknown_vector, , RARELY ASM("aesenc %xmm0, %xmm0"), )
SPECIMEN(reads_clock, , ASM("rdtsc" : : : "rax", "rdx"), )
SPECIMEN(jumps_anywhere, , RARELY ASM("jmp *%r11"), )
SPECIMEN(never_ends, , RARELY for (;;) ASM("nop"), )
