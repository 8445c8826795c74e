package doska;

import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Turns a request into whatever types a solution's parameters have, and its result into a literal. */
final class Values {
    private final byte[] request;
    private int at;

    private Values(byte[] request) {
        this.request = request;
    }

    static Object[] arguments(byte[] request, Type[] types) {
        List<?> values = (List<?>) new Values(request).parse();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = convert(values.get(i), types[i]);
        return arguments;
    }

    static String show(Object result) {
        return show(result, new StringBuilder()).toString();
    }

    private static StringBuilder show(Object value, StringBuilder text) {
        if (value instanceof Boolean) return text.append((Boolean) value ? "True" : "False");
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString(), text);
        if (value instanceof Collection) return show(((Collection<?>) value).toArray(), text);
        if (value == null || !value.getClass().isArray()) return text.append(value);
        text.append('[');
        for (int i = 0; i < Array.getLength(value); i++) show(Array.get(value, i), text.append(i > 0 ? ", " : ""));
        return text.append(']');
    }

    private static StringBuilder quote(String string, StringBuilder text) {
        text.append('"');
        for (char letter : string.toCharArray()) {
            if (letter == '"' || letter == '\\') text.append('\\');
            text.append(letter);
        }
        return text.append('"');
    }

    private Object parse() {
        if (request[at] == '[') {
            List<Object> items = new ArrayList<>();
            for (at++; request[at] != ']'; at += request[at] == ',' ? 1 : 0) items.add(parse());
            at++;
            return items;
        }
        int start = at;
        boolean isWhole = true;
        long digits = 0;
        for (; request[at] != ',' && request[at] != ']'; at++) {
            isWhole &= request[at] != '.' && request[at] != 'e';
            if (request[at] != '-') digits = 10 * digits + request[at] - '0';
        }
        if (isWhole) return request[start] == '-' ? -digits : digits;
        return Double.valueOf(new String(request, start, at - start, StandardCharsets.ISO_8859_1));
    }

    private static Object convert(Object value, Type type) {
        if (type instanceof WildcardType) return convert(value, ((WildcardType) type).getUpperBounds()[0]);
        // The commonest by far, and reflection is slow.
        if (type == int[].class && value instanceof List) {
            List<?> items = (List<?>) value;
            int[] numbers = new int[items.size()];
            for (int i = 0; i < numbers.length; i++) numbers[i] = (Integer) convert(items.get(i), int.class);
            return numbers;
        }
        if (type == char.class || type == Character.class) return (char) codePoint(value);
        if (value instanceof Number) {
            Number number = (Number) value;
            if (type == int.class || type == Integer.class) return number.intValue();
            if (type == long.class || type == Long.class) return number.longValue();
            if (type == double.class || type == Double.class) return number.doubleValue();
            if (type == boolean.class || type == Boolean.class) return number.intValue() != 0;
            if (type == String.class) return Character.toString(number.intValue());
        } else if (type == String.class) {
            StringBuilder text = new StringBuilder();
            for (Object letter : (List<?>) value) text.appendCodePoint(codePoint(letter));
            return text.toString();
        } else if (type instanceof ParameterizedType) {
            Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>();
            for (Object item : (List<?>) value) list.add(convert(item, itemType));
            return list;
        } else if (erased(type).isArray()) {
            Type itemType = type instanceof Class
                    ? ((Class<?>) type).getComponentType()
                    : ((GenericArrayType) type).getGenericComponentType();
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(erased(itemType), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), itemType));
            return array;
        }
        throw new IllegalArgumentException("a parameter of type " + type.getTypeName() + " does not fit the input");
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) return erased(((ParameterizedType) type).getRawType());
        if (!(type instanceof GenericArrayType)) return type instanceof Class ? (Class<?>) type : Object.class;
        return Array.newInstance(erased(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
    }

    private static int codePoint(Object value) {
        return value instanceof List ? codePoint(((List<?>) value).get(0)) : ((Number) value).intValue();
    }
}
