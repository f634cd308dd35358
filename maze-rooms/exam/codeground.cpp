// Codeground, rooms in a maze. Number an endless maze, then subtract the rooms outside ours.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

long long room(long long size, long long row, long long column) {
    long long d = row + column;
    long long along = d % 2 == 0 ? column : row;
    long long overhang = max(d + 1 - size, 0LL);
    return d * (d + 1) / 2 + along + 1 - overhang * overhang;
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        long long size, moves, row = 0, column = 0, sum = 1;
        string letters;
        cin >> size >> moves >> letters;
        for (char letter : letters) {
            row += (letter == 'D') - (letter == 'U');
            column += (letter == 'R') - (letter == 'L');
            sum += room(size, row, column);
        }
        cout << "Case #" << number << "\n" << sum << endl;  // endl flushes, for partial score.
    }
}
