package app.wobble.editor.controls;

import java.util.List;

/** What the small button beside a number offers, and how the number is directed now. */
public interface Directing {
    /** An item of the button's menu, with a tick if it is in use. */
    record Offer(String label, boolean taken, Runnable toggle) {}

    /** None, if the selected things have no such number. */
    List<Offer> offers();

    boolean isAvailable();

    /** Whether a drive sets it for any of the selected things. */
    boolean isDriven();

    boolean isKeyframed();

    /** Whether it is offered to the viewer for any of them. */
    boolean hasSlider();

    /** The controls of its drive. */
    List<Control> details();
}
