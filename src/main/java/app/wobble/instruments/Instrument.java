package app.wobble.instruments;

/** What can be drawn over the scene. */
public enum Instrument {
    STRAIN("Strain colours", "5", "strain"),
    VELOCITY("Velocity arrows", "6", "velocity"),
    FORCES("Force arrows", "Shift+N", "forces"),
    TRAILS("Trails", "7", "trails"),
    CONTACTS("Contact points", "8", "contacts"),
    CENTRE_OF_MASS("Centre of mass", "9", "centre");

    private final String title;
    private final String keys;
    private final String word;

    Instrument(String title, String keys, String word) {
        this.title = title;
        this.keys = keys;
        this.word = word;
    }

    public String title() {
        return title;
    }

    /** Its shortcut in the editor. */
    public String keys() {
        return keys;
    }

    /** Its name on the command line and in a web page. */
    public String word() {
        return word;
    }
}
