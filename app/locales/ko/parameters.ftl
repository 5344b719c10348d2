## Project


project-name = 프로젝트 이름
    .help = 저장하고 내보내는 파일의 이름으로도 쓰입니다.
project-sources = 연결된 파일
    .help = 각 목록을 가져온 파일입니다. 바뀐 내용도 이 파일에 저장합니다.
source-numbered = 파일 { $number }
source-destination = 목록
    .help = 이 파일을 가져온 목록입니다.
    .roster = 적 목록
    .waves = 웨이브
    .items = 아이템
    .enemies = 적
    .pool = 어픽스 풀
    .grades = 등급
    .prestige = 프레스티지
    .builds = 빌드
    .cards = 카드
    .run_enemies = 런의 적
    .relics = 유물
    .classes = 직업
    .deck = 시작 덱
    .players = 플레이어
source-file = 파일 이름
    .help = 가져올 당시의 파일 이름입니다.
source-token = 연결
    .help = 이 브라우저에 보관된 파일 사본을 찾는 데 쓰입니다.
source-next_key = 다음 행 키
    .help = 새 행을 삭제된 행으로 잘못 인식하지 않게 합니다.
project-spawn = 스폰
    .help = 디렉터나 시간표에 따라 등장하는 적입니다.

## Curves


curve-keys = 키
    .help = 커브가 지나는 점입니다.
key-numbered = 키 { $number }
key-x = 위치
    .help = 키의 위치입니다. 이웃한 두 키 사이에 있어야 합니다.
key-y = 값
    .help = 이 키에서의 커브 값입니다.
key-shape = 다음 키까지
    .help = 이 키에서 다음 키까지 이어지는 모양입니다.
    .linear = 직선
    .step = 계단
    .exponential = 지수
    .smooth = 부드럽게
    .bezier = 베지어
key-in_slope = 진입 기울기
    .help = 커브가 이 키에 들어올 때의 기울기입니다.
key-out_slope = 진출 기울기
    .help = 커브가 이 키에서 나갈 때의 기울기입니다.
key-in_weight = 진입 가중치
    .help = 진입 기울기가 구간에서 영향을 미치는 비율입니다. 비우면 3분의 1입니다.
key-out_weight = 진출 가중치
    .help = 진출 기울기가 구간에서 영향을 미치는 비율입니다. 비우면 3분의 1입니다.

## The run


spawn-kind = 런
spawn-duration = 런 길이
    .help = 플레이어가 살아남을 때 한 판의 길이입니다. 다른 시간 값은 그대로 둡니다.
spawn-tick = 틱
    .help = 시뮬레이션이 한 번에 진행하는 시간입니다.
spawn-clock = 시계
    .help = 시간을 경과 시간과 남은 시간 중 무엇으로 표시하고 입력할지 정합니다. 파일에는 항상 경과 초로 저장됩니다.
    .up = 경과 시간
    .down = 남은 시간
spawn-max_alive = 최대 동시 수
    .help = 살아 있는 적이 이 수에 이르면 체크와 반복 이벤트가 스폰하지 않습니다.
spawn-phases = 페이즈
    .help = 런을 나눈 구간입니다. 구간별 수치를 따로 볼 수 있습니다.
spawn-hp_scale = 적 체력 배율
    .help = 스폰되는 시점의 이 배율이 적 체력에 곱해집니다.
spawn-enemies = 적
    .help = 적 목록입니다.
spawn-director = 디렉터
    .help = 시간에 따라 쌓이는 스폰 예산으로 적을 삽니다. 끄면 이벤트만 스폰합니다.
spawn-events = 이벤트
    .help = 시간표에 따라 비용 없이 스폰하는 보스와 웨이브입니다.
spawn-players = 플레이어
    .help = 설계를 시험할 플레이어 모델입니다.

## Phases


phase-kind = 페이즈
phase-numbered = 페이즈 { $number }
phase-add = 페이즈 추가
phase-name = 이름
    .help = 타임라인과 결과에 표시됩니다.
phase-from = 시작
    .help = 다음 페이즈가 시작할 때까지 이어집니다.

## Enemies


enemy-kind = 적
enemy-numbered = 적 { $number }
enemy-add = 적 추가
enemy-id = ID
    .help = 게임에서 쓰는 식별자입니다. 바꾸면 이벤트도 따라 바뀝니다.
enemy-name = 이름
    .help = Ballast에 표시되는 이름입니다. 비우면 ID가 표시됩니다.
enemy-cost = 비용
    .help = 디렉터가 한 마리를 스폰할 때 치르는 예산입니다.
enemy-points = 존재 점수
    .help = 한 마리가 살아 있는 동안 더해지는 존재 점수입니다.
enemy-weight = 가중치
    .help = 예산 내 적 중에서 뽑힐 상대 확률입니다. 0이면 디렉터가 뽑지 않습니다.
enemy-from = 등장 시작
    .short = 시작
    .help = 스폰 풀에 들어가는 시점입니다.
enemy-to = 등장 종료
    .short = 종료
    .help = 스폰 풀에서 빠지는 시점입니다.
enemy-hp = 체력
    .help = 체력 배율을 곱하기 전의 체력입니다.
enemy-damage = 피해량
    .help = 사거리 안에 있을 때 주는 초당 피해량입니다(회피 적용 전).
enemy-approach = 접근 시간
    .help = 스폰된 뒤 사거리에 들어와 서로 공격할 수 있을 때까지의 시간입니다.
enemy-pack = 무리 크기
    .short = 무리
    .help = 예산과 상한이 허락하는 만큼 한 번에 최대 이 수까지 스폰합니다.
enemy-max_alive = 개별 최대 동시 수
    .short = 최대 수
    .help = 이 적이 이만큼 살아 있는 동안 스폰 풀에서 빠집니다. 비우면 제한이 없습니다.

## Director


director-kind = 디렉터
director-initial_budget = 시작 예산
    .help = 런이 시작할 때의 스폰 예산입니다.
director-income = 예산 증가율
    .help = 초당 늘어나는 스폰 예산입니다(동적 난이도 조정 적용 전).
director-target = 목표 존재 점수
    .help = 디렉터가 맞추려고 하는 존재 점수입니다.
director-max_idle = 최대 대기 시간
    .help = 이 시간 동안 스폰이 없으면 다음 체크에서 강제 스폰합니다.
director-interval = 체크 주기
    .help = 시작할 때의 체크 간격입니다. 체크마다 적 한 마리나 한 무리를 살 수 있습니다.
director-interval_min = 체크 주기 하한
    .help = 동적 난이도 조정이 체크 주기를 이보다 줄이지 않습니다.
director-interval_max = 체크 주기 상한
    .help = 동적 난이도 조정이 체크 주기를 이보다 늘리지 않습니다.
director-skip = 건너뛰기 확률
    .help = 살 수 있는데도 체크를 그냥 넘길 확률입니다.
director-skip_adjust = 건너뛰기 보정
    .help = 목표를 웃돌거나 예산을 모을 때는 건너뛰기 확률에 더하고, 목표에 못 미치면 뺍니다.
director-skip_min = 건너뛰기 하한
    .help = 보정한 건너뛰기 확률의 최솟값입니다.
director-skip_max = 건너뛰기 상한
    .help = 보정한 건너뛰기 확률의 최댓값입니다.
director-when_broke = 예산 부족 시
    .help = 최대 대기 시간이 지났는데 예산으로 살 적이 없을 때, 가장 싼 적을 빚내서 스폰할지, 무료로 스폰할지, 기다릴지 정합니다.
    .borrow = 빚내서 스폰
    .free = 무료 스폰
    .wait = 대기
director-feedback = 동적 난이도 조정
    .help = 존재 점수가 목표 범위를 벗어나면 예산 증가율과 체크 주기를 조금씩 조정합니다.

## Feedback


feedback-kind = 동적 난이도 조정
feedback-every = 조정 주기
    .help = 조정과 조정 사이의 시간입니다.
feedback-band = 조정 임계값
    .help = 목표 범위의 폭입니다. 존재 점수가 목표에서 위아래로 이만큼 넘게 벗어나면 디렉터가 반응합니다.
feedback-step = 조정 폭
    .help = 조정할 때마다 현재 값보다 이만큼 높거나 낮은 값을 향합니다.
feedback-lerp = 보간 계수
    .help = 한 번에 조정 폭을 얼마나 반영할지 정합니다. 1이면 전부 반영합니다.
feedback-income_min = 증가율 배율 하한
    .help = 예산 증가율을 커브 값의 이 배율 아래로 낮추지 않습니다.
feedback-income_max = 증가율 배율 상한
    .help = 예산 증가율을 커브 값의 이 배율 위로 높이지 않습니다.

## Events


event-kind = 이벤트
event-numbered = 이벤트 { $number }
event-add = 이벤트 추가
event-enemy = 적
    .help = 이벤트가 스폰하는 적입니다.
event-start = 시작 조건
    .help = 정해진 시각에 시작하거나, 목록의 앞 이벤트가 끝나거나 그 웨이브가 전멸한 뒤 지연 시간만큼 기다려 시작합니다.
    .at = 지정 시각
    .after_end = 앞 이벤트 종료 후
    .after_clear = 앞 웨이브 전멸 후
event-at = 시각
    .help = 시작 조건이 ‘지정 시각’일 때 처음 발동하는 시점입니다.
event-delay = 지연 시간
    .help = 앞 이벤트에 이어 시작할 때 기다리는 시간입니다.
event-count = 마릿수
    .help = 한 번 발동할 때 스폰하는 수입니다.
event-hp_multiplier = 체력 배수
    .short = 체력 배수
    .help = 적 체력 배율에 추가로 곱합니다.
event-warning = 사전 경고
    .help = 이벤트 몇 초 전에 경고를 띄울지 정합니다.
event-pause = 디렉터 일시 정지
    .short = 디렉터 정지
    .help = 이 이벤트의 적이 살아 있는 동안 체크를 멈춥니다.
event-every = 반복 주기
    .short = 반복 주기
    .help = 비우면 한 번만 발동합니다. 반복 이벤트는 최대 동시 수를 지킵니다.
event-until = 반복 종료
    .short = 반복 종료
    .help = 발동할 수 있는 마지막 시점입니다. 비우면 런이 끝날 때까지입니다.
event-times = 반복 횟수
    .short = 횟수
    .help = 이 횟수만큼 발동하면 끝납니다. 비우면 제한이 없습니다.
event-keep = 유지 수
    .short = 유지 수
    .help = 발동할 때마다 이 적이 이 수가 되도록 모자란 만큼만 스폰합니다.
event-same_wave = 앞 이벤트와 같은 웨이브
    .short = 같은 웨이브
    .help = 앞 이벤트와 한 웨이브로 묶습니다. 전멸 후에 시작하는 이벤트는 이 웨이브가 모두 처치될 때까지 기다립니다.
enemy-unmodelled = 그 밖의 열
    .help = 표에서 여기서는 쓰지 않는 셀입니다. 보존해서 내보냅니다.
event-unmodelled = 반영하지 않는 필드
    .help = 표에서 이 웨이브에 함께 적어 둔 다른 적입니다. 보존해서 내보내지만 스폰하지는 않습니다.

## Players


player-kind = 플레이어
player-numbered = 플레이어 { $number }
player-add = 플레이어 추가
player-id = ID
    .help = 명령줄에서 이 플레이어 모델을 가리키는 식별자입니다.
player-name = 이름
    .help = Ballast에 표시되는 이름입니다. 비우면 ID가 표시됩니다.
player-dps = DPS
    .help = 대상 하나에 주는 초당 피해량입니다.
player-targets = 동시 타격 수
    .help = 사거리 안의 적을 한 번에 몇 마리 때리는지 정합니다. 먼저 나온 적부터 때립니다.
player-spread = 실력 편차
    .help = 런마다 DPS가 달라지는 정도입니다. 15%이면 세 판 중 두 판이 커브의 약 ±15% 안에 듭니다.
player-hp = 체력
    .help = 플레이어의 최대 체력입니다.
player-regen = 체력 재생
    .help = 초당 회복하는 체력입니다.
player-dodge = 회피율
    .help = 적의 피해 중 플레이어가 피하는 비율입니다.
