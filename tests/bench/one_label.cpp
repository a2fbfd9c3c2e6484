// The yardstick for starting up: the least that a Qt window can be.

#include <QApplication>
#include <QLabel>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QLabel label("One label");
    label.show();
    return QApplication::exec();
}
