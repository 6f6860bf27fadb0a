package app.wobble.game;

import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many numbers a game has used up in names such as {@code body 3}. None is given twice. */
record Numbering(int bodies, int obstacles, int zones) {
    static final Numbering NONE = new Numbering(0, 0, 0);

    private static final Pattern NUMBERED = Pattern.compile("body (\\d{1,9})");

    /** Once a part has come, whose bodies may bring such names of their own. */
    Numbering after(Scene part) {
        int highest = bodies + part.bodies().size();
        for (Body body : part.bodies()) {
            Matcher name = NUMBERED.matcher(body.nameAt(0));
            highest = name.matches() ? Math.max(highest, Integer.parseInt(name.group(1))) : highest;
        }
        return new Numbering(
                highest,
                obstacles + part.obstacles().size(),
                zones + part.zones().size());
    }
}
