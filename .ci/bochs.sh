# Runs a program on an emulated Ice Lake. qemu and valgrind have no AVX-512, and Bochs emulates a
# whole PC, so this boots Debian's kernel. Source it after .ci/common.sh.
# shellcheck shell=bash disable=SC2154
need_debian bochs bochs-term bochsbios vgabios isolinux syslinux-common genisoimage cpio

kernel=$root/target/bochs/vmlinuz
if [[ ! -f $kernel ]]; then
    # Unpacked and not installed, which would make it this machine's kernel.
    apt-cache show linux-image-cloud-amd64 &>/dev/null || as_root apt-get update -qq
    package=$(apt-cache depends linux-image-cloud-amd64 | awk '$1 == "Depends:" { print $2; exit }')
    (cd "$scratch" && quietly apt-get download "$package")
    mkdir -p "${kernel%/*}"
    dpkg-deb --fsys-tarfile "$scratch"/linux-image-*.deb |
        tar -xO --wildcards './boot/vmlinuz-*' >"$scratch/vmlinuz"
    mv "$scratch/vmlinuz" "$kernel"
fi

# under_bochs PROGRAM ARGUMENT...: runs a static program, prints its output, and fails if it does.
under_bochs() (
    machine=$(mktemp -d -p "$scratch")
    mkdir "$machine"/{root,disc}
    cp "$1" "$machine/root/program"
    cd "$machine" || exit
    cc -std=c11 "${warnings[@]}" -static "$root/.ci/bochs_init.c" -o root/init
    (cd root && printf '%s\n' init program | cpio --quiet -o -H newc) >disc/initrd
    cp "$kernel" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 disc
    # Bochs reports sizes for the compacted XSAVE formats that the kernel refuses.
    echo "default /vmlinuz initrd=/initrd console=ttyS0,115200 quiet nokaslr mitigations=off" \
        "noxsaves clearcpuid=xsavec,fsrm,pku cryptomgr.notests -- /program ${*:2}" >disc/isolinux.cfg
    genisoimage -quiet -o disc.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 \
        -boot-info-table disc
    cat >bochsrc <<'SETTINGS'
cpu: model=corei7_icelake_u, ips=50000000
megs: 512
ata0-master: type=cdrom, path=disc.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=serial
display_library: term
sound: driver=dummy
speaker: enabled=0
clock: sync=none
panic: action=fatal
log: log
SETTINGS
    # Debian's build starts in its debugger and needs a terminal. To it, powering off is a failure.
    echo c >commands
    TERM=vt100 script -qc 'timeout --foreground -s KILL 3000 bochs -q -f bochsrc -rc commands' \
        screen </dev/null >/dev/null || true
    tr -d '\r' <serial >output
    sed -n '/^program starts$/,/^program ends/ { /^program /d; p }' output
    grep -q '^program ends with 0$' output || fail "under Bochs: $(tail output log)"
)
