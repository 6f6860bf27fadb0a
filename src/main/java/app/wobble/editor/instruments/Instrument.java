package app.wobble.editor.instruments;

/** What can be drawn over the scene. */
public enum Instrument {
    STRAIN("Strain colours", '5'),
    VELOCITY("Velocity arrows", '6'),
    TRAILS("Trails", '7'),
    CONTACTS("Contact points", '8'),
    CENTRE_OF_MASS("Centre of mass", '9');

    private final String title;
    private final char key;

    Instrument(String title, char key) {
        this.title = title;
        this.key = key;
    }

    public String title() {
        return title;
    }

    public char key() {
        return key;
    }
}
