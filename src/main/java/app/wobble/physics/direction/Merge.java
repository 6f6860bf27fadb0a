package app.wobble.physics.direction;

import app.wobble.scene.Link;
import java.util.List;
import java.util.Set;

/**
 * What a program knows of its edit that the edited scene does not tell.
 *
 * @param parts those that run what was added. What the scene has of them carries on
 * @param drained the ids of spawning bodies and of copies that leave as if a zone had removed them
 * @param dropped the very links that have gone. A link has no id, so one just like it would be taken for it
 */
public record Merge(List<Director> parts, Set<Long> drained, List<Link> dropped) {
    public static final Merge NONE = new Merge(List.of(), Set.of(), List.of());
}
