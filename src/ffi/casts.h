/**
 * Pass a board that is not const, or a flat buffer of 64 cells, as BOARDRAY_BOARD(board), and an
 * array of them as BOARDRAY_BOARDS(boards). Before C23, gcc -pedantic warns without the cast.
 *
 * Each takes a pointer to characters, to rows of 8 or 64, or to 8x8 arrays. Anything else, such as
 * LeetCode's char ** or an array of strings, does not compile: with C11 or C++, and with gcc and
 * clang in any mode. The names that end in an underscore are no part of the interface.
 */
#define BOARDRAY_BOARD(cells) BOARDRAY_CAST_(const char (*)[8], cells)
#define BOARDRAY_BOARDS(cells) BOARDRAY_CAST_(const char (*)[8][8], cells)

#define BOARDRAY_LAYOUTS_(X, T) X(T *) X(T (*)[8]) X(T (*)[64]) X(T (*)[8][8])
#define BOARDRAY_CELLS_(X, qualifier) \
  BOARDRAY_LAYOUTS_(X, qualifier char) \
  BOARDRAY_LAYOUTS_(X, qualifier signed char) \
  BOARDRAY_LAYOUTS_(X, qualifier unsigned char)
#define BOARDRAY_CASE_(type) , type: 0
#define BOARDRAY_GENERIC_(type, cells) \
  _Generic(_Generic((cells) BOARDRAY_CELLS_(BOARDRAY_CASE_, ) \
                            BOARDRAY_CELLS_(BOARDRAY_CASE_, const)), \
           int: (type)(cells))
#if defined __cplusplus
#define BOARDRAY_OVERLOAD_(type) extern "C++" char boardray_cells_(type);
BOARDRAY_CELLS_(BOARDRAY_OVERLOAD_, const)
#define BOARDRAY_CAST_(type, cells) \
  (static_cast<void>(sizeof(boardray_cells_(cells))), reinterpret_cast<type>(cells))
#elif defined __clang__ || (defined __GNUC__ && __GNUC__ >= 5)
#define BOARDRAY_CAST_(type, cells) (__extension__ BOARDRAY_GENERIC_(type, cells))
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L
#define BOARDRAY_CAST_ BOARDRAY_GENERIC_
#else
#define BOARDRAY_CAST_(type, cells) ((type)(cells))
#endif
