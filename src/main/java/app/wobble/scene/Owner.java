package app.wobble.scene;

import app.wobble.Internal;
import java.util.List;

/** The places in a scene where a record with {@linkplain Property properties} can stand. */
@Internal
public enum Owner {
    WORLD(Settings.class, "world", ""),
    BODY(Body.class, "bodies", ""),
    PARTICLE(Particle.class, "bodies", "particles"),
    SPRING(Spring.class, "bodies", "springs"),
    LINK(Spring.class, "links", ""),
    OBSTACLE(Obstacle.class, "obstacles", ""),
    ZONE(Zone.class, "zones", ""),
    DRIVE(Drive.class, "drives", "");

    final Class<?> type;

    /** The keys that lead to it in a file. The inner one may be empty. */
    final String key;

    final String innerKey;

    Owner(Class<?> type, String key, String innerKey) {
        this.type = type;
        this.key = key;
        this.innerKey = innerKey;
    }

    /** Whether it is a body, or a part of one. */
    public boolean isInBody() {
        return this == BODY || !innerKey.isEmpty();
    }

    public List<Property> properties() {
        return Property.of(type);
    }

    /** What the first index counts in. */
    List<?> listIn(Scene scene) {
        return switch (this) {
            case WORLD -> List.of(scene.settings());
            case BODY, PARTICLE, SPRING -> scene.bodies();
            case LINK -> scene.links();
            case OBSTACLE -> scene.obstacles();
            case ZONE -> scene.zones();
            case DRIVE -> scene.drives();
        };
    }

    /** What the second index counts in. */
    List<?> listIn(Body body) {
        return this == SPRING ? body.springs() : body.particles();
    }
}
