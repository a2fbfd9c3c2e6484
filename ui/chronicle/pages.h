#pragma once

#include "ui/chronicle/chronicle_view.h"

namespace wt {

/// It opens at the volley that wrote that part of the record.
ChroniclePage* replayPage(Workspace& workspace, BattleId battle, int part);
ChroniclePage* careerPage(Workspace& workspace, LeaderId leader);
ChroniclePage* recapPage(Workspace& workspace);

} // namespace wt
