package app.wobble.io.art;

import app.wobble.geometry.mesh.Region;
import java.util.List;

/**
 * What becomes one body, in the artwork's own units with y up.
 *
 * @param parts more than one for a letter with a dot or an accent
 */
record Piece(String name, List<Region> parts, Coat coat) {}
