/** The pair that LeetCode offers without an import. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is `key ^ value`, which most squares of a grid share with many others. */
    @Override
    public int hashCode() {
        return java.util.Objects.hashCode(getKey()) * 0x9E3779B1 + java.util.Objects.hashCode(getValue());
    }
}
