// GCC's policy-based containers, which templates often name and seldom use. The hash tables work.
// The trees are only declared, so using one is an error that names __gnu_pbds.
#pragma once
#pragma clang system_header

namespace __gnu_pbds {
struct null_type {};
typedef null_type null_mapped_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class... Policies>
using gp_hash_table =
    std::conditional_t<std::is_same_v<Mapped, null_type>, std::unordered_set<Key, Hash, Equal>,
                       std::unordered_map<Key, Mapped, Hash, Equal>>;
template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class... Policies>
using cc_hash_table = gp_hash_table<Key, Mapped, Hash, Equal>;
}
