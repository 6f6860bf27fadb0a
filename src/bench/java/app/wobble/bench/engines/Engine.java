package app.wobble.bench.engines;

/** Wobble and its peers. */
public enum Engine {
    WOBBLE("Wobble", false),
    RAPIER("Rapier", true),
    /** Rapier without the extra passes that it gives soft bodies by default: faster, and less exact. */
    RAPIER_LEAN("Rapier, lean", true),
    BOX2D("Box2D 3", true),
    MATTER("Matter.js", true),
    JBOX2D("JBox2D", false),
    DYN4J("dyn4j", false);

    public final String title;
    public final boolean needsNode;

    Engine(String title, boolean needsNode) {
        this.title = title;
        this.needsNode = needsNode;
    }
}
