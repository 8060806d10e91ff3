// Right, in the style of a contest template.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,popcnt")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T>
using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
int lcm2(int a, int b) { return a / __gcd(a, b) * b; }

const int dx[] = {-1, 0, 1, 0}, dy[] = {0, -1, 0, 1};
pair<int, int> from[1001][1001];
char step[1001][1001];

main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
#ifndef ONLINE_JUDGE
    return 1;
#endif
    if (fopen("input.txt", "r")) {
        freopen("input.txt", "r", stdin);
        freopen("output.txt", "w", stdout);
    }
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    queue<pair<int, int>> q;
    for (char who : {'M', 'A'}) rep(i, n) rep(j, m) if (g[i][j] == who) q.push({i, j});
    auto start = q.back();
    for (; !q.empty(); q.pop()) {
        auto [x, y] = q.front();
        if (g[x][y] == 'A' && (x == 0 || y == 0 || x == n - 1 || y == m - 1)) {
            string path;
            for (auto at = q.front(); at != start; at = from[at.first][at.second])
                path += step[at.first][at.second];
            reverse(path.begin(), path.end());
            cout << "YES\n" << path.size() << "\n" << path << "\n";
            return 0;
        }
        rep(d, 4) {
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] != '.') continue;
            g[a][b] = g[x][y];
            from[a][b] = {x, y};
            step[a][b] = "ULDR"[d];
            q.push({a, b});
        }
    }
    cout << "NO\n";
}
