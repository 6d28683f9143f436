#include "base/spelling.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST = 63 };

static bool same(char a, char b) {
    return a == b || ((a ^ b) == 0x20 && (a | 0x20) >= 'a' && (a | 0x20) <= 'z');
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int compared_length(const char *word) {
    size_t length = strlen(word);
    return length < LONGEST ? (int)length : LONGEST;
}

int spelling_distance(const char *a, const char *b) {
    int rows = compared_length(a), columns = compared_length(b);
    int edits[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) edits[i][0] = i;
    for (int j = 0; j <= columns; j++) edits[0][j] = j;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = least(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}
