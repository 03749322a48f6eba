package dev.bugline.jira.domain.markup;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/**
 * As much of a text as a budget allows.
 *
 * @param cutBlock the top-level block in which the budget ran out, or null when all was read
 */
record Outline(List<Block> blocks, @Nullable Node cutBlock) {
    static Outline of(Source source, List<Node> topLevel, long characters) {
        Budget budget = new Budget(characters);
        BlockReader reader = new BlockReader(source, budget);
        List<Block> blocks = new ArrayList<>();
        for (Node node : topLevel) {
            reader.readTopLevel(node, blocks);
            if (budget.exceeded()) {
                return new Outline(blocks, node);
            }
        }
        return new Outline(blocks, null);
    }
}
