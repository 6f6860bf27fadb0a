package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import java.io.IOException;

/** A file's format and version. They are read in a pass of their own, as nothing else can be judged without them. */
final class Header {
    static final String FORMAT = "wobble";
    static final int NEWEST = 2;

    private Header() {}

    /** Returns the version. */
    static int check(JsonInput in) throws IOException {
        boolean isScene = false;
        Double version = null;
        while (!(isScene && version != null) && in.nextKey()) {
            switch (in.key()) {
                case "format" -> {
                    String format = in.text();
                    if (!format.equals(FORMAT)) {
                        throw in.refusal("must be \"" + FORMAT + "\", but is " + Refusal.quoted(format));
                    }
                    isScene = true;
                }
                // Other programs' files have versions too. In a scene, the full pass refuses one that is no number.
                case "version" -> {
                    version = in.isNumber() ? in.number() : NEWEST;
                    in.skip();
                }
                default -> in.skip();
            }
        }
        if (!isScene) {
            throw new Refusal("it is not a Wobble scene, as it lacks \"format\": \"" + FORMAT + "\"");
        }
        if (version == null) {
            throw new Refusal("version is missing; add \"version\": " + NEWEST);
        }
        if (version > NEWEST) {
            throw new Refusal("it has version " + JsonOutput.spell(version) + " of the scene format, and this Wobble"
                    + " reads up to version " + NEWEST + "; open it with a newer Wobble");
        }
        if (version != 1 && version != NEWEST) {
            throw new Refusal("version must be 1 or " + NEWEST + ", but is " + JsonOutput.spell(version));
        }
        return version.intValue();
    }
}
