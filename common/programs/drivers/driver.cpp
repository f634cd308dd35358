// Calls this function on the case on standard input, and prints what it returns:
// long long solution(int n, int m, int x, int y, vector<vector<int>> queries)
#undef int
#undef main
#include <cstdio>
#include <vector>

int main() {
    int n, m, x, y, command, dx;
    if (std::scanf("%d %d %d %d [", &n, &m, &x, &y) != 4) return 1;
    std::vector<std::vector<int>> queries;
    while (std::scanf(" [%d,%d],", &command, &dx) == 2) queries.push_back({command, dx});
    long long value = solution(n, m, x, y, queries);
    std::printf("\nsolution returned %lld\n", value);
}
