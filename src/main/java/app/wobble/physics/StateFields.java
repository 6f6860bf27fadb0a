package app.wobble.physics;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes the fields of one of the solver's classes, for a {@link Checkpoint}. */
final class StateFields {
    private static final ClassValue<StateFields> BY_CLASS = new ClassValue<>() {
        @Override
        protected StateFields computeValue(Class<?> type) {
            return new StateFields(type);
        }
    };

    private final boolean solverState;
    private final boolean immutable;
    private final Field[] fields;

    private StateFields(Class<?> type) {
        String home = type.isArray() ? "" : type.getPackageName();
        boolean geometry = home.equals(Vec2.class.getPackageName());
        immutable = home.startsWith(Scene.class.getPackageName())
                || home.equals("java.lang")
                || type.isEnum()
                || (geometry && type.isRecord());
        solverState = geometry || home.startsWith(World.class.getPackageName());
        fields = Arrays.stream(solverState ? type.getDeclaredFields() : new Field[0])
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .filter(field -> canChange(field) || !field.getType().isPrimitive())
                .toArray(Field[]::new);
        Field.setAccessible(fields, true);
    }

    static StateFields of(Object object) {
        return BY_CLASS.get(object.getClass());
    }

    static boolean isImmutable(Object object) {
        return of(object).immutable;
    }

    static boolean isSolverState(Object object) {
        return of(object).solverState;
    }

    /** Hands over the value of each field that can change, and visits whatever a field refers to unless it is transient. */
    void save(
            Object object,
            LongConsumer numbers,
            Consumer<@Nullable Object> references,
            Consumer<@Nullable Object> visit) {
        try {
            for (Field field : fields) {
                Class<?> type = field.getType();
                if (type == double.class || type == float.class) {
                    numbers.accept(Double.doubleToRawLongBits(field.getDouble(object)));
                } else if (type == boolean.class) {
                    numbers.accept(field.getBoolean(object) ? 1 : 0);
                } else if (type.isPrimitive()) {
                    numbers.accept(field.getLong(object));
                } else {
                    visit.accept(Modifier.isTransient(field.getModifiers()) ? null : field.get(object));
                    if (canChange(field)) {
                        references.accept(field.get(object));
                    }
                }
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    void restore(Object object, PrimitiveIterator.OfLong numbers, Iterator<@Nullable Object> references) {
        try {
            for (Field field : fields) {
                if (canChange(field)) {
                    field.set(
                            object,
                            field.getType().isPrimitive()
                                    ? boxed(field.getType(), numbers.nextLong())
                                    : references.next());
                }
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Object boxed(Class<?> type, long bits) {
        return switch (type.getName()) {
            case "double" -> Double.longBitsToDouble(bits);
            case "float" -> (float) Double.longBitsToDouble(bits);
            case "boolean" -> bits != 0;
            case "byte" -> (byte) bits;
            case "int" -> (int) bits;
            default -> bits;
        };
    }

    private static boolean canChange(Field field) {
        return !Modifier.isFinal(field.getModifiers());
    }
}
