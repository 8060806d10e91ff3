// A solution to CSES Monsters with one common mistake, for Clockmaze to find.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, start = 0;
    cin >> n >> m;
    string grid, row;
    while (cin >> row) grid += row;

    queue<int> todo;
    vector<int> from(n * m, -1);
    todo.push(start = grid.find('A'));
    for (int i = 0; i < n * m; i++)
        if (grid[i] == 'M') todo.push(i);

    int dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1};
    for (; !todo.empty(); todo.pop()) {
        int at = todo.front(), r = at / m, c = at % m;
        bool edge = r == 0 || c == 0 || r == n - 1 || c == m - 1;
        if (edge && grid[at] == 'A') {
            string path;
            for (; at != start; at -= dr[from[at]] * m + dc[from[at]]) path += "ULDR"[from[at]];
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d], to = y * m + x;
            if (y < 0 || x < 0 || y >= n || x >= m || grid[to] != '.') continue;
            grid[to] = grid[at];
            from[to] = d;
            todo.push(to);
        }
    }
    cout << "NO\n";
}
