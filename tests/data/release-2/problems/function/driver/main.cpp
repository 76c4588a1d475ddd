#include <cstdio>
#include <utility>
#include <vector>

using JudgeGrid = std::vector<std::vector<int>>;
using JudgePath = std::vector<std::pair<int, int>>;
static JudgePath judge_call(JudgeGrid &);

int main() {
    std::FILE *answer = std::fopen("answer.txt", "w");
    int rows, cols;
    while (std::scanf("%d %d", &rows, &cols) == 2) {
        JudgeGrid grid(rows, std::vector<int>(cols));
        for (auto &row : grid)
            for (int &cell : row)
                if (std::scanf("%d", &cell) != 1) return 1;
        JudgePath path = judge_call(grid);
        std::fputs(path.empty() ? "No" : "Yes\n", answer);
        for (auto &cell : path) std::fprintf(answer, "(%d,%d) ", cell.first, cell.second);
        std::fputs("\n", answer);
    }
}

/* The student's file comes after main, so that its macros cannot change main. */
#define main judge_leftover_main
#include "JUDGE_STUDENT"

static JudgePath judge_call(JudgeGrid &judge_grid) { return shortest_path(judge_grid); }
