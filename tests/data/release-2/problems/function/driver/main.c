#include <stdio.h>
#include <stdlib.h>

typedef int judge_int;
static judge_int judge_call(judge_int, judge_int, judge_int **, judge_int (*)[2]);

int main(void) {
    FILE *answer = fopen("answer.txt", "w");
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        int **grid = (int **)malloc(rows * sizeof *grid);
        int (*path)[2] = (int (*)[2])calloc(rows * cols + 1, sizeof *path);
        for (int row = 0; row < rows; row++) {
            grid[row] = (int *)malloc(cols * sizeof **grid);
            for (int col = 0; col < cols; col++)
                if (scanf("%d", &grid[row][col]) != 1) return 1;
        }
        int cells = judge_call(rows, cols, grid, path);
        if (cells > rows * cols) {
            answer = freopen("answer.txt", "w", answer);
            fprintf(answer, "!result shortest_path %d\n", cells);
            return 0;
        }
        fputs(cells > 0 ? "Yes\n" : "No", answer);
        for (int at = 0; at < cells; at++) fprintf(answer, "(%d,%d) ", path[at][0], path[at][1]);
        fputs("\n", answer);
    }
    return 0;
}

/* The student's file comes after main, so that its macros cannot change main. */
#define main judge_leftover_main
#include "JUDGE_STUDENT"

/* C would only warn of a call that does not fit. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

static judge_int judge_call(judge_int j_rows, judge_int j_cols, judge_int **j_grid, judge_int (*j_path)[2]) {
    return shortest_path(j_rows, j_cols, j_grid, j_path);
}
