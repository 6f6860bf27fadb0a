package app.wobble.web.standin;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which classes those of this package replace: each the one of the same simple name. */
public final class StandIns extends SimpleSubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "app.wobble.io.files.Decoder",
            "app.wobble.io.json.Decimals",
            "app.wobble.render.surface.SystemFont",
            "com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal",
            "com.fasterxml.jackson.core.io.schubfach.FloatToDecimal",
            "java.io.CharConversionException",
            "java.util.concurrent.atomic.AtomicReferenceArray",
            "java.util.concurrent.locks.ReentrantLock");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(named(name))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), StandIns.class.getPackageName());
        }
    }
}
