package dev.bugline.intake.domain.markup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Jira's block macros in a text of unknown markup. A tag that is never closed, or stands in backticks or a fence, is text.
 *
 * @param blocks the code macros that are closed
 * @param anyClosed whether a macro of any kind is
 */
record Macros(List<Block> blocks, boolean anyClosed) {
    /** The lines of the opening and the closing tag. */
    record Block(int first, int last) {}

    private static final Pattern SPAN_OR_TAG =
            Pattern.compile("`[^`]{1,200}+`|(?<![${])\\{(code|noformat|quote|panel|color)(:[^{}]{0,200}+)?}");
    private static final Pattern FENCE = Pattern.compile("```++[^`]*+(?<!\\{code})|~~~\\w*+");
    private static final Pattern LONE_TAG = Pattern.compile(" {0,3}+\\{[^{}]++}\\s*+");
    private static final String LONG_FENCE = "~".repeat(12);

    static Macros in(List<String> lines) {
        List<Block> blocks = new ArrayList<>();
        Map<String, Integer> open = new HashMap<>();
        boolean anyClosed = false;
        boolean fenced = false;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).strip();
            fenced ^= (line.startsWith("```") || line.startsWith("~~~"))
                    && FENCE.matcher(line).matches();
            if (fenced || line.indexOf('{') < 0) {
                continue;
            }
            for (Matcher tag = SPAN_OR_TAG.matcher(line); tag.find(); ) {
                String name = tag.group(1);
                Integer first = name == null ? null : open.putIfAbsent(name, at);
                if (first != null && tag.group(2) == null) {
                    anyClosed = true;
                    open.remove(name);
                    if ("code".equals(name) || "noformat".equals(name)) {
                        blocks.add(new Block(first, at));
                        open.values().removeIf(inner -> inner >= first);
                    }
                }
            }
        }
        return new Macros(blocks, anyClosed);
    }

    /** For Markdown with a block pasted from Jira: tags that have their lines to themselves become a fence. */
    static List<String> asFences(List<String> lines) {
        List<String> fenced = new ArrayList<>(lines);
        for (Block block : in(lines).blocks()) {
            if (LONE_TAG.matcher(lines.get(block.first())).matches()
                    && LONE_TAG.matcher(lines.get(block.last())).matches()) {
                fenced.set(block.first(), LONG_FENCE);
                fenced.set(block.last(), LONG_FENCE);
            }
        }
        return fenced;
    }
}
