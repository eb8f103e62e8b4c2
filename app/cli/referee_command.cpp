#include "app/cli/command.h"
#include "core/formats/frame_json.h"
#include "core/rules/referee.h"

namespace snooker::cli {

QJsonObject answerReferee(const Field& request)
{
    const Rules rules = readRules(request);
    const FrameState state = readFrameState(request["state"], rules.set, readTable(request));
    if (!state.balls.has(Ball::White)) {
        request["state"]["balls"].fail("must hold the white where it was placed");
    }
    return toJson(judge(rules, state, readStroke(request["stroke"], state)), rules.set);
}

} // namespace snooker::cli
