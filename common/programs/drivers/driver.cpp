// Calls this function on the case on standard input, and saves what it returns:
// long long solution(int n, int m, int x, int y, vector<vector<int>> queries)
// <cstdio> could clash with the names above, so input and output are in a file of their own.
#undef int
#undef main
#include <vector>
int judge_number();
void judge_save(long long value);

int main() {
    int n = judge_number();
    int m = judge_number();
    int x = judge_number();
    int y = judge_number();
    std::vector<std::vector<int>> queries;
    for (int command = judge_number(); command >= 0; command = judge_number()) {
        queries.push_back({command, judge_number()});
    }
    judge_save(solution(n, m, x, y, queries));
}
