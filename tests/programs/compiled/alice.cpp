// Right, in C++98, with names that later libraries have taken.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct data { int a, b, k, face, got, turns; };
const int move[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
char grid[24][24];
int n, m, size, memory[400];

int next(int p, int d) {
    int r = p / m + move[d][0], c = p % m + move[d][1];
    return r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == 'R' ? -1 : r * m + c;
}

int solve(data first) {
    vector<bool> seen((n * m * n * m * 40) << size);
    queue<data> q;
    for (q.push(first); !q.empty(); q.pop())
        for (register int d = 0; d < 4; d++) {
            data s = q.front();
            s.turns++;
            s.a = next(s.a, d);
            if (s.a < 0 || s.a == s.b || s.a == s.k) continue;
            s.got |= memory[s.a];
            int b = next(s.b, d ^ 2), k = next(s.k, s.face);
            if (b >= 0 && b != s.a && b != s.k) s.b = b;
            if (grid[s.a / m][s.a % m] == 'E' && grid[s.b / m][s.b % m] == 'E') {
                if (s.got == (1 << size) - 1) return s.turns;
                continue;
            }
            if (k < 0) s.face ^= 2;
            else s.k = k;
            if (s.k == s.a || s.k == s.b) continue;
            int knight = (s.face & 1 ? s.k % m : s.k / m) * 2 + s.face / 2;
            int key = (((s.a * n * m + s.b) * 40 + knight) << size) + s.got;
            if (!seen[key]) seen[key] = true, q.push(s);
        }
    return -1;
}

int main() {
    char face[4];
    while (~scanf("%d%d", &n, &m)) {
        data s = {0};
        size = 0;
        for (int i = 0; i < n; i++) scanf("%s", grid[i]);
        for (int p = 0; p < n * m; p++) {
            char c = grid[p / m][p % m];
            memory[p] = c == 'M' ? 1 << size++ : 0;
            if (c == 'A') s.a = p;
            if (c == 'B') s.b = p;
            if (c == 'K') s.k = p;
        }
        scanf("%s", face);
        const char *faces = "NWSE";
        s.face = strchr(faces, face[0]) - faces;
        printf("%d\n", solve(s));
    }
}
