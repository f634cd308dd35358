// Calls `solution` on each case on standard input, and prints what it returns.
#undef int
#include <cstdio>
#include <vector>

int main() {
    int n, m, x, y, command, dx;
    while (std::scanf("%d %d %d %d [", &n, &m, &x, &y) == 4) {
        std::vector<std::vector<int>> queries;
        while (std::scanf(" [%d,%d],", &command, &dx) == 2) queries.push_back({command, dx});
        std::getchar(); // The list's closing bracket.
        long long value = solution(n, m, x, y, queries);
        std::printf("\nsolution returned %lld\n", value);
        std::fflush(stdout);
    }
}
