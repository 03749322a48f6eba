package dev.bugline.planning.model;

import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.Origin;
import dev.bugline.events.Problem;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import java.util.List;

/** A problem to ask about, and good answers to it. */
final class Problems {
    static final String PLAN = """
            {"tier":"quick","rationale":"One line is wrong.","steps":[{"text":"Add postage last in `pricing.py`.",
             "files":["shop/pricing.py"]}],"tests":["A small order with a coupon"],"risks":[],"rollback":""}""";

    static final String WORDING = """
            {"summary":"Coupons discount postage","overview":"","acceptance":["Given a coupon, then postage is whole"]}""";

    private Problems() {}

    static Problem saying(String body) {
        return Problem.newBuilder()
                .setScope("default")
                .setOrigin(Origin.newBuilder()
                        .setChannel(Channel.FILE)
                        .setSource("bug.md")
                        .setDraftOnly(true)
                        .build())
                .setReport(Report.newBuilder()
                        .setId("r")
                        .setFormat("markdown")
                        .setTitle("Low totals")
                        .setBody(body)
                        .build())
                .setAnalysis(Analysis.newBuilder()
                        .setCitations(List.of(CheckedCitation.newBuilder()
                                .setCited(new Citation("gone.py", null, null))
                                .setStatus(CitationStatus.MISSING)
                                .build()))
                        .setSuspects(List.of(Suspect.newBuilder()
                                .setPath("shop/pricing.py")
                                .setScore(1)
                                .build()))
                        .build())
                .build();
    }
}
