/** The pair that LeetCode offers without an import. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}
