#pragma once

#include <QTest>

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(#part " is not in: " + QString(text)))
