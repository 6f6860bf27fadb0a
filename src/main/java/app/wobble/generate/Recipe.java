package app.wobble.generate;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The JSON text that records which generator made a body, and with which options. */
final class Recipe {
    private Recipe() {}

    /** Each of the record's components is an option of that name. One that is absent is left out. */
    static String of(String generator, Record options) {
        StringBuilder json = new StringBuilder("{\"generator\":\"" + generator + "\"");
        for (RecordComponent option : options.getClass().getRecordComponents()) {
            Object value = valueOf(option, options);
            if (value != null) {
                json.append(",\"" + option.getName() + "\":")
                        .append(value instanceof Double number ? plain(number) : value);
            }
        }
        return json.append('}').toString();
    }

    private static @Nullable Object valueOf(RecordComponent option, Record options) {
        try {
            return option.getAccessor().invoke(options);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException("A generator must be a public record.", hidden);
        }
    }

    /** Twelve digits, because the shortest form of a double differs between Java versions. */
    private static String plain(double number) {
        return new BigDecimal(number)
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }
}
