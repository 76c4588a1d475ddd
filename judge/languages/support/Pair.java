import java.util.Objects;

/** What javafx.util.Pair offers, which came with JDK 8. */
class Pair<K, V> {
    private final K key;
    private final V value;

    Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    K getKey() { return key; }
    V getValue() { return value; }

    @Override public String toString() { return key + "=" + value; }
    @Override public int hashCode() { return Objects.hash(key, value); }

    @Override public boolean equals(Object other) {
        return other instanceof Pair
            && Objects.equals(key, ((Pair<?, ?>) other).key)
            && Objects.equals(value, ((Pair<?, ?>) other).value);
    }
}
