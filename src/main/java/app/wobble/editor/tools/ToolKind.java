package app.wobble.editor.tools;

import app.wobble.editor.Editor;

/** The tools, in the order of the palette. */
public enum ToolKind {
    SELECT(
            "Select and move",
            "V",
            "Drag to throw. Click to select, and pause to move, scale or rotate. Wheel zooms, right drag pans."),
    PARTICLE("Particles", "P", "Click to add particles. M makes them a soft body, Enter starts another, Space plays."),
    SPRING(
            "Spring",
            "S",
            "Drag between particles, or click along a chain. Shift makes a stick. I fills a closed frame."),
    PIN("Pin", "N", "Click a particle to pin it where it is, or to free it. On an obstacle it rides along."),

    ERASE("Erase", "E", "Click or drag over what should go. Hold Shift to erase only springs."),
    KNIFE("Knife", "K", "Drag through a body to cut it. Cuts belong to the run: R makes all whole again."),
    RULER("Ruler", "U", "Drag to measure. An end on a particle follows it, unless Shift is held. A click removes it."),
    PEN("Pen", "D", "Draw around a shape, or click its corners and press Enter. Hold Shift to cut a hole."),
    CLUSTER("Cluster", "C", "Click to drop a cluster, or drag to size it."),
    GRID("Grid", "G", "Click to drop a block of jelly, or drag from corner to corner."),
    BALL("Ball", "B", "Click to drop a ball, or drag to fling it along the arrow."),

    BALLOON("Balloon", "A", "Click to drop a balloon, or drag to size it."),
    ROPE("Rope", "T", "Drag from one end to the other. An end on a particle is tied to it."),
    CLOTH("Cloth", "F", "Click to hang a cloth, or drag from corner to corner."),
    STICK_BOX("Box of sticks", "H", "Click to drop a rigid box, or drag from corner to corner."),
    WHEEL("Wheel", "Q", "Click on a body to give it a wheel with a motor, or drag to size it. Space plays."),
    HINGE("Hinge", "J", "Click where two bodies overlap to join them, or on one body to hinge it to the room."),
    BOX_OBSTACLE("Box obstacle", "X", "Drag from corner to corner. The inspector can then make it spin or sway."),
    CIRCLE_OBSTACLE(
            "Circle obstacle", "O", "Drag from the centre to the rim. The inspector can then make it spin or sway."),
    POLYGON_OBSTACLE(
            "Polygon obstacle", "Y", "Click each corner. Click the first one again, or press Enter, to close it."),
    LINE_OBSTACLE("Line obstacle", "L", "Draw a thin solid line freehand. Hold Shift for a straight one."),
    ZONE("Zone", "Z", "Drag out water, a fan, a magnet, a trigger or a drain. Choose which on the right."),
    LABEL("Label", "Shift+A", "Click to add text, and then type it. On a body it travels along."),
    VIEW(
            "View",
            "Shift+F",
            "Drag the region that exports show. Click a body to follow it, or empty space to undo that.");

    private final String title;
    private final String key;
    private final String hint;

    ToolKind(String title, String key, String hint) {
        this.title = title;
        this.key = key;
        this.hint = hint;
    }

    public String title() {
        return title;
    }

    /** As a menu's shortcuts are written. */
    public String key() {
        return key;
    }

    /** What it does, for the status bar. */
    public String hint() {
        return hint;
    }

    Tool create(Editor editor) {
        return switch (this) {
            case SELECT -> new SelectTool(editor);
            case PARTICLE -> new ParticleTool(editor);
            case SPRING -> new SpringTool(editor);
            case PIN -> new PinTool(editor);
            case HINGE -> new HingeTool(editor);
            case ERASE -> new EraseTool(editor);
            case KNIFE -> new KnifeTool(editor);
            case RULER -> new Ruler(editor);
            case PEN -> new PenTool(editor);
            case CLUSTER -> BodyTools.cluster(editor);
            case GRID -> BodyTools.grid(editor);
            case BALL -> BodyTools.ball(editor);
            case WHEEL -> new WheelTool(editor);
            case BALLOON -> BodyTools.balloon(editor);
            case ROPE -> new RopeTool(editor);
            case CLOTH -> BodyTools.cloth(editor);
            case STICK_BOX -> BodyTools.stickBox(editor);
            case BOX_OBSTACLE -> ObstacleTool.box(editor);
            case CIRCLE_OBSTACLE -> ObstacleTool.circle(editor);
            case POLYGON_OBSTACLE -> new PolygonTool(editor);
            case LINE_OBSTACLE -> new LineTool(editor);
            case ZONE -> new ZoneTool(editor);
            case LABEL -> new LabelTool(editor);
            case VIEW -> new ViewTool(editor);
        };
    }
}
