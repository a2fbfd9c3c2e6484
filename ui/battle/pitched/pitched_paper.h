#pragma once

namespace wt::paper {
class SystemPaper;
}

namespace wt::pitched {

const paper::SystemPaper& systemPaper();

} // namespace wt::pitched
