#include <utility>
#include <vector>
using namespace std;

// grid[row][col] is 0 (open) or 1 (wall). Return the (row, col) pairs from the top left to the
// bottom right, or nothing if there is no path.
vector<pair<int, int>> shortest_path(const vector<vector<int>> &grid) {
    return {};
}
